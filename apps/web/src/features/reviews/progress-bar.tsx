import type { ReviewProgress } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useTexts } from '../../shared/language/texts';
import { REVIEW_TEXTS } from './review-texts';
import styles from './review.module.css';

export const NOT_BEGUN: ReviewProgress = { state: 'queued', share: 0, ahead: 0 };

export function ProgressBar({ state, ahead, share }: ReviewProgress): ReactNode {
  const texts = useTexts(REVIEW_TEXTS);
  return (
    <label className={styles.progress} aria-live="polite">
      {state === 'queued' || state === 'none' ? texts.waiting(ahead) : texts.working}
      <progress value={share} />
    </label>
  );
}
