import clsx from 'clsx';
import type { ReactNode } from 'react';
import { PlayingCard } from '../cards/playing-card';
import { OPENINGS } from '../../shared/language/game-terms';
import { useTexts } from '../../shared/language/texts';
import type { BoardHand, TakenTrick } from './board-hand';
import { BOARD_TEXTS } from './board-texts';
import type { Lineup } from './lineup';
import { directionOf } from './places';
import styles from './trick.module.css';

interface TrickProps {
  hand: BoardHand;
  lineup: Lineup;
  taken: TakenTrick | null;
  gathers: boolean;
}

export function Trick({ hand, lineup, taken, gathers }: TrickProps): ReactNode {
  const texts = useTexts(BOARD_TEXTS);
  const plays = taken?.plays.map((play) => ({ ...play, faceDown: false, counts: true })) ?? hand.trick;
  // A trick keeps its number once it is taken, so that its cards stay where they are.
  const number = hand.tricks.reduce((sum, count) => sum + count, taken ? 0 : 1);

  return (
    <div className={styles.area} role="group" aria-label={texts.trick}>
      <div
        key={number}
        className={clsx(styles.cards, taken && gathers && styles.gathering)}
        style={taken ? directionOf(lineup, taken.winner) : undefined}
      >
        {plays.map(({ seat, card, faceDown, counts }, position) => (
          <div
            key={seat}
            className={clsx(styles.play, seat === taken?.winner && styles.best, !counts && styles.idle)}
            style={directionOf(lineup, seat)}
          >
            <span className="spoken">
              {lineup.seats[seat]!.name}: {faceDown && texts.faceDown} {!counts && texts.doesNotCount}
            </span>
            <PlayingCard key={String(faceDown)} card={faceDown ? null : card} />
            {position === 0 && plays.length > 1 && <span className={styles.lead}>{texts.lead}</span>}
            {faceDown && card && <PlayingCard card={card} className={styles.peek} />}
          </div>
        ))}
      </div>
      {number === 1 && hand.opening && <p className={styles.opening}>{OPENINGS[hand.opening]}</p>}
    </div>
  );
}
