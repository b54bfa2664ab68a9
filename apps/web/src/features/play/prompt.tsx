import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { type Lineup, mySideIn } from '../../game/board/lineup';
import { BOARD_TEXTS } from '../../game/board/board-texts';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { ExpertHint } from './expert-hint';
import { usePreferences } from '../../shared/preferences';
import { useAction } from '../../shared/ui/use-action';
import styles from './controls.module.css';
import { hintFor, HINTS } from './hints';
import { MoveButtons } from './move-buttons';
import type { Scene } from './stage';
import type { Playing } from './use-playing';

const TEXTS = defineTexts({
  en: {
    yourTurn: 'Your turn',
    again: 'Tap the card again to play it',
    turnOf: (name: string): string => `Waiting for ${name}`,
    cuts: (name: string): string => `${name} cuts`,
    offline: (name: string): string => `Waiting for ${name}, who is not connected`,
    standIn: 'Let a stand-in play',
    away: 'A stand-in plays for you.',
    back: 'Play on myself',
  },
  de: {
    yourTurn: 'Du bist dran',
    again: 'Tipp die Karte noch mal an, um sie zu spielen',
    turnOf: (name) => `${name} ist dran`,
    cuts: (name) => `${name} hebt ab`,
    offline: (name) => `${name} ist dran, aber nicht verbunden`,
    standIn: 'Vertretung spielen lassen',
    away: 'Eine Vertretung spielt für dich.',
    back: 'Selbst weiterspielen',
  },
});

interface PromptProps {
  scene: Scene;
  lineup: Lineup;
  playing: Playing;
}

function useStatus({ scene: { view, taken, ending }, lineup, playing }: PromptProps): string {
  const texts = useTexts(TEXTS);
  const { takenBy } = useTexts(BOARD_TEXTS);
  if (playing.selected && !playing.isSending && playing.choices.length === 0) return texts.again;
  if (taken) return takenBy(lineup.seats[taken.winner]!.name);
  if (view.awaitedSeat === null || ending || playing.sentCard) return '';
  if (view.awaitedSeat === view.mySeat) return texts.yourTurn;
  const { name, isOffline, isAway } = lineup.seats[view.awaitedSeat]!;
  if (isOffline && !isAway) return texts.offline(name);
  return view.phase === 'cutting' ? texts.cuts(name) : texts.turnOf(name);
}

/**
 * Shows the strip between the board and the cards: whose turn it is, the other legal moves, and a hint or a refusal.
 */
export function Prompt(props: PromptProps): ReactNode {
  const { scene, lineup, playing } = props;
  const { view, stage } = scene;
  const texts = useTexts(TEXTS);
  const hints = useTexts(HINTS);
  const status = useStatus(props);
  const { run } = useAction();
  const mySide = mySideIn(lineup);
  const wantsHints = usePreferences().handsWithHints > 0 && mySide !== null;
  const hint = wantsHints && view.phase === 'playing' && !scene.ending && hints[hintFor(view.hand!, mySide)];
  const isAway = view.mySeat !== null && view.phase !== 'ended' && view.seats[view.mySeat]!.standIn;
  const overdueSeat = lineup.seats.findIndex(({ isOverdue }, seat) => isOverdue && seat === view.awaitedSeat);

  return (
    <div className={styles.prompt}>
      <div className={styles.offers}>
        <p role="status">{isAway ? texts.away : status}</p>
        {isAway && (
          <button className={styles.offer} onClick={() => run(() => stage.table.takeSeatBack())}>
            {texts.back}
          </button>
        )}
        {view.mySeat !== null && overdueSeat >= 0 && (
          <button className={styles.offer} onClick={() => run(() => stage.table.callStandIn(overdueSeat))}>
            {texts.standIn}
          </button>
        )}
        <MoveButtons playing={playing} />
        {view.practice && view.awaitedSeat === view.mySeat && playing.moves.some(({ card }) => card) && (
          <ExpertHint
            key={JSON.stringify(playing.moves)}
            {...{ lineup, playing }}
            tableId={view.id}
            className={styles.offer}
          />
        )}
      </div>
      <div className={wantsHints ? styles.tallAdvice : styles.advice}>
        <p role="alert" className={styles.objection}>
          {playing.objection}
        </p>
        {hint && !playing.objection && (
          <p className={styles.hint}>
            <Lightbulb /> {hint}
          </p>
        )}
      </div>
    </div>
  );
}
