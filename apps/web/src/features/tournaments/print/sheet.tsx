import type { Tournament } from '@gaigel/client';
import type { ReactNode } from 'react';
import { titleOf } from '../../../game/tournaments/words';
import { useFormats } from '../../../shared/language/formats';
import styles from './print.module.css';

interface SheetProps {
  tournament: Tournament;
  title: string;
  /** The round, or how far the tournament has come. */
  stage?: string;
  children: ReactNode;
}

/** Starts a new page, under the tournament's name and the day. */
export function Sheet({ tournament, title, stage, children }: SheetProps): ReactNode {
  const { date } = useFormats();
  return (
    <div className={styles.sheet}>
      <div className={styles.head}>
        <h2>{title}</h2>
        <p>
          <bdi>{titleOf(tournament)}</bdi> · {date(tournament.endedAt ?? new Date())}
          {stage && <strong>{stage}</strong>}
        </p>
      </div>
      {children}
    </div>
  );
}
