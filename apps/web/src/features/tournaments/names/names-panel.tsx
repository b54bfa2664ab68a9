import type { Tournament } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useTexts } from '../../../shared/language/texts';
import styles from '../panels.module.css';
import { NamesForm } from './names-form';
import { NAMES_TEXTS } from './names-texts';

/** The form is open until the first round, and folded away after it. */
export function NamesPanel({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(NAMES_TEXTS);
  const hasStarted = tournament.rounds.length > 0;
  return (
    <details className={`panel fold screen-only ${styles.fold}`} open={!hasStarted}>
      <summary>{hasStarted ? texts.lateTitle : texts.title}</summary>
      <NamesForm tournament={tournament} />
    </details>
  );
}
