import type { Tournament } from '@gaigel/client';
import { Ban, Pause, Pencil, Play, UserRoundX } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { useAction } from '../../../shared/ui/use-action';
import { hasEnded } from '../entries';
import styles from '../panels.module.css';
import { CorrectionDialog } from './correction-dialog';
import { nextStepIn } from './next-step';
import { ORGANISER_TEXTS } from './organiser-texts';
import { RemovalDialog } from './removal-dialog';
import { RollCall } from './roll-call';

type DialogName = 'start' | 'correct' | 'remove' | 'cancel';

export function OrganiserPanel({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(ORGANISER_TEXTS);
  const stepId = useId();
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const { run, isBusy } = useAction();
  const { id, rounds, paused, closed, phase, playerCount } = tournament;
  if (closed || phase === 'cancelled') return null;

  const { text, start } = nextStepIn(tournament);
  const isOn = !hasEnded(tournament);
  const hasStarted = rounds.length > 0;
  const close = (): void => setDialog(null);
  const startRound = (): void => run(() => client.tournaments.startRound(id, rounds.length + 1));
  const pause = (): void => run(() => client.tournaments.pause(id, !paused));
  const dialogButton = (which: DialogName, icon: ReactNode, label: string): ReactNode => (
    <button className="button small" onClick={() => setDialog(which)}>
      {icon} {label}
    </button>
  );

  return (
    <section className={`panel stack screen-only ${styles.own}`} aria-label={texts.title}>
      <h2>{texts.title}</h2>
      <p id={stepId}>{text}</p>
      <RollCall tournament={tournament} />
      {start && (
        <button
          className="button primary"
          aria-describedby={stepId}
          aria-disabled={!start.isPossible || isBusy}
          onClick={() => start.isPossible && (start.caution ? setDialog('start') : startRound())}
        >
          <Play /> {start.label}
        </button>
      )}
      <div className="row">
        {isOn && (hasStarted || paused) && (
          <button
            className={paused ? 'button small primary' : 'button small'}
            aria-disabled={isBusy}
            onClick={pause}
          >
            {paused ? <Play /> : <Pause />} {paused ? texts.resume : texts.pause}
          </button>
        )}
        {hasStarted && dialogButton('correct', <Pencil />, texts.correct)}
        {isOn && playerCount > 0 && dialogButton('remove', <UserRoundX />, texts.removePlayer)}
        {isOn && dialogButton('cancel', <Ban />, texts.cancel)}
      </div>
      {dialog === 'start' && start && (
        <ConfirmDialog
          title={`${start.label}?`}
          action={start.label}
          isHarmless
          onConfirm={startRound}
          onClose={close}
        >
          <span className={styles.paragraphs}>{start.caution}</span>
        </ConfirmDialog>
      )}
      {dialog === 'correct' && <CorrectionDialog tournament={tournament} onClose={close} />}
      {dialog === 'remove' && <RemovalDialog tournament={tournament} onClose={close} />}
      {dialog === 'cancel' && (
        <ConfirmDialog
          title={texts.cancelTitle}
          action={texts.cancel}
          cancel={texts.keep}
          onConfirm={() => run(() => client.tournaments.cancel(id))}
          onClose={close}
        >
          {texts.cancelMeaning}
        </ConfirmDialog>
      )}
    </section>
  );
}
