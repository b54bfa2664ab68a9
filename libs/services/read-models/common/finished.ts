import type { FinishedHand } from './finished-hand';
import type { FinishedMatch } from './finished-match';

export type Finished = FinishedHand | FinishedMatch;

/** A hand or match, with the place in the log of the commit that finishes it. */
export interface PlacedFinished {
  item: Finished;
  partition: number;
  offset: number;
}
