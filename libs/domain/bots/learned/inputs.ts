// Inputs are scaled to be about 1. The stored networks fit only the inputs that they were trained on.
import { ACES } from '@gaigel/rules';

/** Asse and Zehner. */
export const HIGH_CARDS = ACES | (ACES << 1);

/** Hands out the places of a network's inputs. */
export class InputLayout {
  size = 0;

  /** The first of so many places. */
  next(count = 1): number {
    return (this.size += count) - count;
  }
}
