import type { Tournament } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { useAction } from '../../../shared/ui/use-action';
import type { Entrant } from '../entries';
import { OWN_TEXTS } from './own-texts';

interface OwnClaimProps {
  tournament: Tournament;
  entrant: Entrant;
  /** Reads the tournament again, since a closed one sends no updates. */
  reload: () => unknown;
}

/** Lets a player give back the entry that they have claimed, or erase its name. */
export function OwnClaim({ tournament: { id, closed }, entrant, reload }: OwnClaimProps): ReactNode {
  const texts = useTexts(OWN_TEXTS);
  const [asked, setAsked] = useState<'release' | 'eraseName' | null>(null);
  const { run } = useAction();
  const playerId = entrant.playerId!;
  const send = (): Promise<unknown> =>
    asked === 'release'
      ? client.tournaments.releaseClaim(id, playerId)
      : client.tournaments.eraseEntrantName(id, playerId).then(() => closed && reload());
  return (
    <>
      {!closed && (
        <button className="button small" onClick={() => setAsked('release')}>
          {texts.release}
        </button>
      )}
      {!entrant.onRoster && entrant.name !== null && (
        <button className="button small" onClick={() => setAsked('eraseName')}>
          {texts.eraseName}
        </button>
      )}
      {asked && (
        <ConfirmDialog
          title={texts[asked]}
          action={texts[asked]}
          onConfirm={() => run(send)}
          onClose={() => setAsked(null)}
        >
          {asked === 'release' ? texts.releaseMeaning : texts.eraseMeaning}
        </ConfirmDialog>
      )}
    </>
  );
}
