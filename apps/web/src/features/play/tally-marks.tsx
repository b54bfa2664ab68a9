import type { TableSettings } from '@gaigel/client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ARCHIVE_TEXTS } from '../archive/archive-texts';
import { BeerMat } from '../../game/cards/art';
import { useTexts } from '../../shared/language/texts';
import { strokesFor } from './strokes';
import styles from './tally.module.css';

/** A higher score is shown as a number, because more marks would not fit beside a name. */
const MAX_DRAWN = 10;

interface TallyMarksProps {
  kind: TableSettings['format']['kind'];
  score: number;
  /** The side's score after each hand, which tells a V from two strokes. */
  history: number[];
  /** Also writes out the number and what it counts, where there is room. */
  named?: boolean;
  className?: string;
}

/** Draws a score as beer mats, strokes or a number. */
export function TallyMarks({ kind, score, history, named = false, className }: TallyMarksProps): ReactNode {
  const unit = useTexts(ARCHIVE_TEXTS).unit(kind, score);
  const isDrawn = kind !== 'hands' && score > 0 && score <= MAX_DRAWN;

  return (
    <span
      className={clsx(styles.tally, className)}
      data-kind={kind}
      role="img"
      aria-label={`${score} ${unit}`}
    >
      {isDrawn && kind === 'deckel' && Array.from({ length: score }, (_, index) => <BeerMat key={index} />)}
      {isDrawn &&
        kind === 'striche' &&
        strokesFor([...history, score]).map((mark, index) => (
          <svg key={index} className={styles.stroke} viewBox={`0 0 ${mark * 5} 16`}>
            <path d={mark === 2 ? 'M1.5 2 5 14 8.5 2' : 'M2.8 2 2.2 14'} />
          </svg>
        ))}
      {(named || ((kind === 'hands' || score > 0) && !(isDrawn && kind === 'striche'))) && <b>{score}</b>}
      {named && <small>{unit}</small>}
    </span>
  );
}
