import type { ReactNode } from 'react';
import styles from './lesson.module.css';

/** Frames a lesson that has no board. It leaves the tab's title alone, which at a table tells whose turn it is. */
export function Notice({
  title,
  exits,
  children,
}: {
  title: string;
  exits: ReactNode;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="page narrow">
      <h1>{title}</h1>
      <div className="panel stack">
        {children}
        <div className={styles.buttons}>{exits}</div>
      </div>
    </div>
  );
}
