import type { Tournament } from '@gaigel/client';
import { Ban, Pause, Pencil, Play, UserRoundPen, UserRoundX } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { ConfirmDialog } from '../../../shared/ui/confirm-dialog';
import { useAction } from '../../../shared/ui/use-action';
import { hasEnded } from '../entries';
import { hasRealCards } from '../formats';
import { NAMES_TEXTS } from '../names/names-texts';
import styles from '../panels.module.css';
import { CorrectionDialog } from './correction-dialog';
import { HallActions } from './hall-actions';
import { nextStepIn } from './next-step';
import { ORGANISER_TEXTS } from './organiser-texts';
import { PlayerDialog } from './player-dialog';
import { RemovalDialog } from './removal-dialog';
import { RollCall } from './roll-call';

type DialogName = 'correct' | 'remove' | 'edit' | 'cancel';

interface OrganiserPanelProps {
  tournament: Tournament;
  /** Reads the tournament again. A closed one sends no updates, but its names can change. */
  reload: () => unknown;
}

export function OrganiserPanel({ tournament, reload }: OrganiserPanelProps): ReactNode {
  const texts = useTexts(ORGANISER_TEXTS);
  const { edit } = useTexts(NAMES_TEXTS);
  const stepId = useId();
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const [roundToConfirm, setRoundToConfirm] = useState<number | null>(null);
  const { run, isBusy } = useAction();
  const { id, rounds, paused, closed, phase, playerCount, settings } = tournament;
  const isReal = hasRealCards(settings);
  const isFixed = closed || phase === 'cancelled';
  if (isFixed && !isReal) return null;

  const { text, start } = nextStepIn(tournament);
  const isOn = !hasEnded(tournament);
  const hasStarted = rounds.length > 0;
  const close = (): void => setDialog(null);
  const nextRound = rounds.length + 1;
  const startRound = (): void => run(() => client.tournaments.startRound(id, nextRound));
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
          onClick={() => start.isPossible && (start.caution ? setRoundToConfirm(nextRound) : startRound())}
        >
          <Play /> {start.label}
        </button>
      )}
      <div className="row">
        {/* A new round closes these dialogs at once, so that its results can take the focus. */}
        {isReal && <HallActions key={rounds.length} tournament={tournament} />}
        {isReal && playerCount > 0 && dialogButton('edit', <UserRoundPen />, edit)}
        {isOn && ((hasStarted && !isReal) || paused) && (
          <button
            className={paused ? 'button small primary' : 'button small'}
            aria-disabled={isBusy}
            onClick={pause}
          >
            {paused ? <Play /> : <Pause />} {paused ? texts.resume : texts.pause}
          </button>
        )}
        {hasStarted && !isFixed && dialogButton('correct', <Pencil />, texts.correct)}
        {isOn && !isReal && playerCount > 0 && dialogButton('remove', <UserRoundX />, texts.removePlayer)}
        {isOn && dialogButton('cancel', <Ban />, texts.cancel)}
      </div>
      {roundToConfirm === nextRound && start && (
        <ConfirmDialog
          title={`${start.label}?`}
          action={start.label}
          isHarmless
          onConfirm={startRound}
          onClose={() => setRoundToConfirm(null)}
        >
          <span className={styles.paragraphs}>{start.caution}</span>
        </ConfirmDialog>
      )}
      {dialog === 'correct' && <CorrectionDialog tournament={tournament} onClose={close} />}
      {dialog === 'edit' && (
        <PlayerDialog tournament={tournament} onChanged={() => closed && reload()} onClose={close} />
      )}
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
