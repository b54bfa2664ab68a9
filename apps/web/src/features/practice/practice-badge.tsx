import type { ReactNode } from 'react';
import { useTexts } from '../../shared/language/texts';
import { PRACTICE_TEXTS } from './practice-texts';
import styles from './practice.module.css';

export function PracticeBadge(): ReactNode {
  return <p className={`badge ${styles.badge}`}>{useTexts(PRACTICE_TEXTS).practice}</p>;
}
