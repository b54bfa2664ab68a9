import { PACK, SUITS } from '@gaigel/rules';
import type { Estimate } from './estimates';
import { estimateOf, type Tally } from './tally';

export interface Luck {
  dealt: Estimate;
  /** The mean of a fair deal, for the same mix of hand sizes. */
  fair: number | null;
}

const SIZE = PACK.length;

/** The chance that a hand holds none of some given cards. */
function chanceOfNone(given: number, handSize: number): number {
  let chance = 1;
  for (let drawn = 0; drawn < handSize; drawn++) chance *= (SIZE - given - drawn) / (SIZE - drawn);
  return chance;
}

const FAIR_MEANS = {
  // One of the twelve trumps lies face up.
  trumpsDealt: (handSize: number) => (handSize * 11) / (SIZE - 1),
  acesDealt: (handSize: number) => (handSize * 8) / SIZE,
  pairsDealt: (handSize: number) =>
    SUITS.length * (1 - 2 * chanceOfNone(2, handSize) + chanceOfNone(4, handSize)),
};

export function luckOf(tally: Tally): Record<'trumps' | 'aces' | 'pairs', Luck> {
  const { seats = 0, seatsWithFourCards: small = 0 } = tally;
  const luck = (name: keyof typeof FAIR_MEANS): Luck => ({
    dealt: estimateOf(tally, name),
    fair: seats === 0 ? null : (small * FAIR_MEANS[name](4) + (seats - small) * FAIR_MEANS[name](5)) / seats,
  });
  return { trumps: luck('trumpsDealt'), aces: luck('acesDealt'), pairs: luck('pairsDealt') };
}
