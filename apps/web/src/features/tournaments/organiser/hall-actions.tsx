import type { Tournament } from '@gaigel/client';
import { Flag, Printer, Scale, Timer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { useAction } from '../../../shared/ui/use-action';
import { printPath } from '../paths';
import { ORGANISER_TEXTS } from './organiser-texts';
import { tiesIn } from './ties';
import { TiesDialog } from './ties-dialog';
import { TimerDialog } from './timer-dialog';

/** Links to the print-out that is due now. */
function PrintLink({ tournament: { id, phase, playerCount } }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(ORGANISER_TEXTS);
  if (playerCount === 0 || phase === 'cancelled') return null;
  const [label, href] = {
    entering: [texts.printClaims, printPath(id, 'claims')],
    playing: [texts.printRound, printPath(id, 'tables', 'names', 'slips')],
    betweenRounds: [texts.printStandings, printPath(id, 'standings')],
    finished: [texts.printWinners, printPath(id, 'winners', 'standings')],
  }[phase];
  return (
    <Link
      className={phase === 'playing' || phase === 'finished' ? 'button small primary' : 'button small'}
      href={href!}
    >
      <Printer /> {label}
    </Link>
  );
}

/** Shows the buttons that only a tournament with real cards has. */
export function HallActions({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(ORGANISER_TEXTS);
  const [dialog, setDialog] = useState<'timer' | 'ties' | 'finish' | null>(null);
  const { run } = useAction();
  const { id, phase, upcoming } = tournament;
  const close = (): void => setDialog(null);

  return (
    <>
      <PrintLink tournament={tournament} />
      {phase === 'playing' && (
        <button className="button small" onClick={() => setDialog('timer')}>
          <Timer /> {texts.timer}
        </button>
      )}
      {tiesIn(tournament).length > 0 && (
        <button className="button small" onClick={() => setDialog('ties')}>
          <Scale /> {texts.settleTies}
        </button>
      )}
      {phase === 'betweenRounds' && upcoming !== 'end' && (
        <button className="button small" onClick={() => setDialog('finish')}>
          <Flag /> {texts.finishNow}
        </button>
      )}
      {dialog === 'timer' && <TimerDialog tournament={tournament} onClose={close} />}
      {dialog === 'ties' && <TiesDialog tournament={tournament} onClose={close} />}
      {dialog === 'finish' && (
        <ConfirmDialog
          title={`${texts.finishNow}?`}
          action={texts.finish}
          onConfirm={() => run(() => client.tournaments.finish(id))}
          onClose={close}
        >
          {texts.finishNowMeaning}
        </ConfirmDialog>
      )}
    </>
  );
}
