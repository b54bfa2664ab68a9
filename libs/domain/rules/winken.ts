import type { Suit } from './cards';
import { numbersBelow, sideOf } from './seats';

export const SUIT_SIGNALS = ['lead', 'ace', 'koenigOrOber'] as const;
export type Signal =
  { kind: (typeof SUIT_SIGNALS)[number]; suit: Suit } | { kind: 'strongInTrumps'; suit: null };

export const SIGNALS_PER_HAND = 20;
export const DEFAULT_NOTICE_CHANCE = 0.2;

/**
 * The probability that an opponent notices a signal. Each earlier signal of the hand gives the opponent one
 * more look.
 */
export function chanceToNotice(baseChance: number, earlierSignals: number): number {
  return 1 - (1 - baseChance) ** (earlierSignals + 1);
}

/** Returns the sender's partners, and those opponents who happen to notice the signal. */
export function seatsThatSee(sender: number, players: number, notices: () => boolean): number[] {
  return numbersBelow(players).filter(
    (seat) => seat !== sender && (sideOf(seat, players) === sideOf(sender, players) || notices()),
  );
}
