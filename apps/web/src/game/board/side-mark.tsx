import type { ReactNode } from 'react';
import { type Lineup, sidesOf } from './lineup';
import styles from './side-mark.module.css';

/** Marks a side with a shape as well as a colour. The viewpoint's side always has the same mark. */
export function SideMark({ lineup, side }: { lineup: Lineup; side: number }): ReactNode {
  return <span className={styles.mark} data-shape={sidesOf(lineup).indexOf(side)} />;
}
