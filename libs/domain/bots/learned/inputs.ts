// A network's inputs are scaled to be about 1. The stored networks fit only the inputs that they were trained on.
import { ACES, countIn, type Pile, RANKS, type CardSet, type RuleOptions } from '@gaigel/rules';
import type { SparseVector } from './network';

/** The Asse and the Zehner. */
export const HIGH_CARDS = ACES | (ACES << 1);
/** A hand of two has this many draws. */
export const MAX_DRAWS = 19;

/** Assigns indices to a network's inputs. */
export class InputLayout {
  size = 0;

  /** Reserves `count` inputs, and returns the index of the first. */
  next(count = 1): number {
    return (this.size += count) - count;
  }
}

export const OPTION_INPUTS = 3;

/** Describes the options that set the presets apart in play. Training sees no other combinations. */
export function addOptions(inputs: SparseVector, first: number, options: RuleOptions): void {
  if (options.playFromPair) inputs.add(first);
  if (options.meldTiming === 'onLead') inputs.add(first + 1);
  if (!options.robNeedsTrick) inputs.add(first + 2);
}

export const KINDS = 2 * RANKS.length;

/** Counts a pile's plain cards by rank, and then its trumps. */
export function addKinds(
  inputs: SparseVector,
  first: number,
  pile: Pile,
  trumps: CardSet,
  scale: number,
): void {
  for (let rank = 0; rank < RANKS.length; rank++) {
    inputs.add(first + rank, (scale / 3) * countIn(pile, (ACES << rank) & ~trumps));
    inputs.add(first + RANKS.length + rank, scale * countIn(pile, (ACES << rank) & trumps));
  }
}

const MAX_OF_A_CLASS = 3;
export const MIX_INPUTS = (MAX_OF_A_CLASS + 1) ** 2;

/** Numbers a seat's cards by how many are trumps, and how many are plain Asse and Zehner. */
export function mixOf(held: Pile, trumps: CardSet): number {
  const high = Math.min(MAX_OF_A_CLASS, countIn(held, HIGH_CARDS & ~trumps));
  return (MAX_OF_A_CLASS + 1) * Math.min(MAX_OF_A_CLASS, countIn(held, trumps)) + high;
}
