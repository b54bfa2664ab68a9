import type { ReactNode } from 'react';
import styles from './felt.module.css';

/** Where a phone is too short for both, the page's header gives way to the table. */
function bringIntoView(felt: HTMLElement | null): void {
  felt?.scrollIntoView({ block: 'nearest' });
}

/** The cloth under a board and its controls, with room beside it on a wide screen. */
export function Felt({ children, aside }: { children: ReactNode; aside: ReactNode }): ReactNode {
  return (
    <div className={styles.room}>
      <div className={styles.felt} ref={bringIntoView}>
        {children}
      </div>
      {aside && <div className={styles.aside}>{aside}</div>}
    </div>
  );
}

/** A sheet of paper on the cloth, in the page's own colours. */
export function Sheet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.sheet} aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
