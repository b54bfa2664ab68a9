import type { Player, TableView } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { useMe } from '../../../shared/session/session';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { nameOf } from '../../../shared/ui/player-name';
import { useAction } from '../../../shared/ui/use-action';
import { REMATCH_TEXTS } from './rematch-texts';

interface DeclinesProps {
  declines: TableView['rematchDeclines'];
  playerOf: (playerId: string) => Player | null | undefined;
}

/** Lists the other players who will not come to a rematch, and why. */
export function Declines({ declines, playerOf }: DeclinesProps): ReactNode {
  const { causes } = useTexts(REMATCH_TEXTS);
  const myId = useMe()?.id;
  return declines
    .filter(({ playerId }) => playerId !== myId)
    .map(({ playerId, cause }) => (
      <p key={playerId}>{causes[cause](nameOf({ player: playerOf(playerId) }))}</p>
    ));
}

interface BackOutButtonProps {
  offerId: string;
  /** The player has asked for the rematch or accepted it, and so withdraws rather than declines. */
  hasAsked: boolean;
  onDone?: () => void;
}

export function BackOutButton({ offerId, hasAsked, onDone }: BackOutButtonProps): ReactNode {
  const texts = useTexts(REMATCH_TEXTS);
  const [isAsking, setAsking] = useState(false);
  const { run } = useAction();
  const way = hasAsked ? 'withdraw' : 'decline';
  return (
    <>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        {texts[way]}
      </button>
      {isAsking && (
        <ConfirmDialog
          title={texts[`${way}Title`]}
          action={texts[way]}
          onConfirm={() => run(() => client.tables[`${way}Rematch`](offerId).then(onDone))}
          onClose={() => setAsking(false)}
        >
          {texts[`${way}Text`]}
        </ConfirmDialog>
      )}
    </>
  );
}
