import type { ReactNode } from 'react';
import { useFormats } from '../language/formats';
import { defineTexts, useTexts } from '../language/texts';
import styles from './leaderboard.module.css';

const TEXTS = defineTexts({ en: { provisional: 'provisional' }, de: { provisional: 'vorläufig' } });

export function RatingFigure({ rating, provisional }: { rating: number; provisional: boolean }): ReactNode {
  const label = useTexts(TEXTS).provisional;
  return (
    <>
      {useFormats().number(rating, 1)}
      <span className={styles.mark} {...(provisional && { role: 'img', 'aria-label': label, title: label })}>
        {provisional && '?'}
      </span>
    </>
  );
}
