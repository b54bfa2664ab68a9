import type { Tournament } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { Dialog } from '../../../shared/ui/dialog';
import { Select } from '../../../shared/ui/select';
import { showFailure } from '../../../shared/ui/toasts';
import { byName, entrantName, entrantsOf } from '../entries';
import { ORGANISER_TEXTS } from './organiser-texts';

export function RemovalDialog({
  tournament,
  onClose,
}: {
  tournament: Tournament;
  onClose: () => void;
}): ReactNode {
  const texts = useTexts(ORGANISER_TEXTS);
  const [playerId, setPlayerId] = useState<string | null>(null);
  const [isAsking, setAsking] = useState(false);
  const players = entrantsOf(tournament)
    .filter(({ status, playerId: id }) => status !== 'removed' && id !== null)
    .map((entrant) => [entrant.playerId, entrantName(entrant)] as const);
  const chosen = players.find(([id]) => id === playerId);

  if (isAsking && chosen) {
    return (
      <ConfirmDialog
        title={texts.removeTitle(chosen[1])}
        action={texts.remove}
        onConfirm={() => void client.tournaments.remove(tournament.id, playerId!).catch(showFailure)}
        onClose={onClose}
      >
        {texts.removeMeaning}
      </ConfirmDialog>
    );
  }
  return (
    <Dialog title={texts.removePlayer} onClose={onClose}>
      <Select
        label={texts.player}
        value={playerId}
        options={[[null, texts.choose], ...byName(players, ([, name]) => name)]}
        onChange={setPlayerId}
      />
      <button className="button primary" disabled={!chosen} onClick={() => setAsking(true)}>
        {texts.next}
      </button>
    </Dialog>
  );
}
