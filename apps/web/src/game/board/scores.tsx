import type { ReactNode } from 'react';
import { useTexts } from '../../shared/language/texts';
import { FittedName } from '../../shared/ui/player-name';
import type { BoardHand } from './board-hand';
import { BOARD_TEXTS } from './board-texts';
import { labelOfSide, type Lineup, sidesOf } from './lineup';
import styles from './scores.module.css';
import { SideMark } from './side-mark';

interface ScoresProps {
  lineup: Lineup;
  hand: BoardHand | null;
  /** Renders a side's score in the match. */
  tallyOf?: (side: number) => ReactNode;
  /** How far the match has come. */
  progress?: ReactNode;
}

/** Shows the strip of scores above the board. */
export function Scores({ lineup, hand, tallyOf, progress }: ScoresProps): ReactNode {
  const texts = useTexts(BOARD_TEXTS);
  return (
    <section className={styles.scores} aria-label={texts.score}>
      {sidesOf(lineup).map((side) => (
        <div key={side} className={styles.side}>
          <p className={styles.name}>
            <SideMark lineup={lineup} side={side} />
            <FittedName name={labelOfSide(lineup, side)} />
            {tallyOf?.(side)}
          </p>
          <p className={styles.count}>
            {hand?.points && (
              <>
                <strong>
                  {hand.points[side]} <span className="spoken">{texts.points}</span>
                </strong>
                {' · '}
              </>
            )}
            {texts.tricks(hand?.tricks[side] ?? 0)}
          </p>
        </div>
      ))}
      {progress && <div className={styles.progress}>{progress}</div>}
    </section>
  );
}
