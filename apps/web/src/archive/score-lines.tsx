import { Crown } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../language/texts';
import { ARCHIVE_TEXTS } from './archive-texts';
import styles from './archive.module.css';
import { type Seating, SideNames, sidesIn } from './sides';

interface ScoreLinesProps {
  of: Seating;
  /** Empty if nobody won. */
  ranking: number[];
  /** By side. */
  scores: number[] | undefined;
  linked?: boolean;
}

/** A line for each side, the winner's first. */
export function ScoreLines({ of, ranking, scores, linked = false }: ScoreLinesProps): ReactNode {
  const texts = useTexts(ARCHIVE_TEXTS);
  return (
    <div className={styles.scores}>
      {(ranking.length > 0 ? ranking : sidesIn(of)).map((side) => (
        <div key={side} className={side === ranking[0] ? styles.winner : undefined}>
          <span>{side === ranking[0] && <Crown role="img" aria-label={texts.winner} />}</span>
          <span>
            <SideNames of={of} side={side} linked={linked} />
          </span>
          <span>{scores?.[side]}</span>
        </div>
      ))}
    </div>
  );
}
