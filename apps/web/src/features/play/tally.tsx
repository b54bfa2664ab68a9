import type { TableView } from '@gaigel/client';
import type { ReactNode } from 'react';
import { ARCHIVE_TEXTS } from '../archive/archive-texts';
import { BeerMat } from '../../game/cards/art';
import { useTexts } from '../../shared/language/texts';
import { strokesFor } from './strokes';
import styles from './tally.module.css';
import { useMatchHands } from '../archive/match-hands';

/** A higher score is shown as a number, because more marks would not fit beside a name. */
const MAX_DRAWN = 10;

interface TallyProps {
  view: TableView;
  side: number;
  /** Also writes out the number and what it counts, where there is room. */
  named?: boolean;
}

/** Shows a side's score in the match as beer mats, strokes or a number. */
export function Tally({ view, side, named = false }: TallyProps): ReactNode {
  const { kind } = view.settings.format;
  const score = view.standing?.scores[side] ?? 0;
  const history = useMatchHands(view).data?.map(({ standing }) => standing!.scores[side]!) ?? [];
  const unit = useTexts(ARCHIVE_TEXTS).unit(kind, score);
  const isDrawn = kind !== 'hands' && score > 0 && score <= MAX_DRAWN;

  return (
    <span className={styles.tally} role="img" aria-label={`${score} ${unit}`}>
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
