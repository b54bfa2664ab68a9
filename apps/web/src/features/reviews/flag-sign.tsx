import type { ReactNode } from 'react';
import { useTexts } from '../../shared/language/texts';
import type { Flag } from './findings';
import { REVIEW_TEXTS } from './review-texts';
import styles from './review.module.css';

const SIGNS: Record<Flag, string> = { inaccuracy: '?!', mistake: '?', blunder: '??', missed: '!' };

export function FlagSign({ flag }: { flag: Flag }): ReactNode {
  const { marks, missedMark } = useTexts(REVIEW_TEXTS);
  const name = flag === 'missed' ? missedMark : marks[flag];
  return (
    <span className={styles.flag} data-flag={flag} role="img" aria-label={name} title={name}>
      {SIGNS[flag]}
    </span>
  );
}
