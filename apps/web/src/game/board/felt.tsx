import type { ReactNode } from 'react';
import { bringIntoView } from '../../shared/ui/page';
import styles from './felt.module.css';

/**
 * Draws the felt under a board and its controls, with a side column on a wide screen. On a short phone it scrolls the
 * header out of view.
 */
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

/** Draws a panel that lies on the felt like a sheet of paper, in the page's own colours. */
export function Sheet({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className={styles.sheet} aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
