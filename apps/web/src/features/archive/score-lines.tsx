import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../../shared/language/texts';
import { ARCHIVE_TEXTS, type ScoreUnit } from './archive-texts';
import styles from './archive.module.css';
import { type Seating, SideNames, sidesIn } from './sides';

interface ScoreLinesProps {
  of: Seating;
  /** The sides from first to last, or empty if they were not ranked. */
  ranking: number[];
  winners: number[];
  /** The scores, indexed by side. */
  scores: number[] | undefined;
  unit: ScoreUnit;
  linked?: boolean;
}

/** Shows a line for each side, with the winner first. */
export function ScoreLines({
  of,
  ranking,
  winners,
  scores,
  unit,
  linked = false,
}: ScoreLinesProps): ReactNode {
  const texts = useTexts(ARCHIVE_TEXTS);
  return (
    <div className={styles.scores}>
      {(ranking.length > 0 ? ranking : sidesIn(of)).map((side) => (
        <div key={side} className={winners.includes(side) ? styles.winner : undefined}>
          <span>{winners.includes(side) && <Crown role="img" aria-label={texts.winner} />}</span>
          <span>
            <SideNames of={of} side={side} linked={linked} />
          </span>
          <span>{scores?.[side]}</span> <small>{scores && texts.unit(unit, scores[side]!)}</small>
        </div>
      ))}
    </div>
  );
}
