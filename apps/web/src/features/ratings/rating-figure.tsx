import type { ReactNode } from 'react';
import { useFormats } from '../../shared/language/formats';
import { defineTexts, useTexts } from '../../shared/language/texts';
import styles from './leaderboard.module.css';

const TEXTS = defineTexts({ en: { provisional: 'provisional' }, de: { provisional: 'vorläufig' } });

interface RatingFigureProps {
  rating: number;
  provisional: boolean;
  digits?: number;
}

export function RatingFigure({ rating, provisional, digits = 1 }: RatingFigureProps): ReactNode {
  const label = useTexts(TEXTS).provisional;
  return (
    <>
      {useFormats().number(rating, digits)}
      <span className={styles.mark} {...(provisional && { role: 'img', 'aria-label': label, title: label })}>
        {provisional && '?'}
      </span>
    </>
  );
}
