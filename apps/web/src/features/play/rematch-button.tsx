import type { TableView } from '@gaigel/client';
import type { ReactNode } from 'react';
import type { Lineup } from '../../game/board/lineup';
import { useTexts } from '../../shared/language/texts';
import { Declines } from '../lobby/rematch/rematch-answers';
import { goToTable } from '../lobby/go-to-table';
import { REMATCH_TEXTS } from '../lobby/rematch/rematch-texts';
import { client } from '../../shared/session/client';
import { useAction } from '../../shared/ui/use-action';

/** Lets a player of a finished match ask for a rematch, unless nobody is left for one. */
export function RematchButton({ view, lineup }: { view: TableView; lineup: Lineup }): ReactNode {
  const texts = useTexts(REMATCH_TEXTS);
  const { run, isBusy } = useAction();
  if (view.closed) return null;

  const hasDeclined = (id: string | null): boolean =>
    view.rematchDeclines.some(({ playerId }) => playerId === id);
  const isAnybodyLeft = view.seats.some(
    ({ number, occupant }) => number !== view.mySeat && occupant && !hasDeclined(occupant.playerId),
  );

  async function ask(): Promise<void> {
    const { tableId } = await client.tables.rematch(view.id, { settingsDigest: view.settingsDigest });
    goToTable(tableId, { rematchOfId: view.id });
  }

  return (
    <>
      <Declines
        declines={view.rematchDeclines}
        playerOf={(id) => lineup.seats.find(({ who }) => who?.player?.id === id)?.who?.player}
      />
      {isAnybodyLeft ? (
        <button className="button primary" aria-disabled={isBusy} onClick={() => run(ask)}>
          {texts.rematch}
        </button>
      ) : (
        <p className="muted">{texts.nobodyLeft}</p>
      )}
    </>
  );
}
