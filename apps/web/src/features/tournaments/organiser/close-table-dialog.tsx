import type { Tournament, TournamentTable } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { showFailure } from '../../../shared/ui/toasts';
import { sumsScores } from '../formats';
import { ORGANISER_TEXTS } from './organiser-texts';

interface CloseTableDialogProps {
  tournament: Tournament;
  table: TournamentTable;
  onClose: () => void;
}

export function CloseTableDialog({
  tournament,
  table: { round, number },
  onClose,
}: CloseTableDialogProps): ReactNode {
  const texts = useTexts(ORGANISER_TEXTS);
  return (
    <ConfirmDialog
      title={texts.closeTitle(number)}
      action={texts.close}
      onConfirm={() =>
        void client.tournaments.closeTable(tournament.id, { round, tableNumber: number }).catch(showFailure)
      }
      onClose={onClose}
    >
      {
        texts.closeMeanings[
          sumsScores(tournament.settings) && !tournament.currentRound?.deciding ? 'summed' : 'match'
        ]
      }
    </ConfirmDialog>
  );
}
