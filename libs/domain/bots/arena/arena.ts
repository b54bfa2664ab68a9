import { numbersBelow, type PresetName, type RuleOptions, sideCount, sideOf } from '@gaigel/rules';
import { askBot, type BotLevel } from '../ask-bot';
import { Rng } from '../common/rng';
import { meanOf, standardErrorOf } from '../common/statistics';
import { playBotHand, shuffledDeal } from './bot-hand';

export interface Matchup {
  a: BotLevel;
  b: BotLevel;
  preset: PresetName;
  options: RuleOptions;
  /** A whole number of 32 bits. */
  seed: number;
}

export interface WinRate {
  winRate: number;
  /** A 95% interval over deals. */
  low: number;
  high: number;
}

const Z_95 = 1.96;
/** As Agresti and Coull do, so that a few deals which all went one way do not pass for certainty. */
const PSEUDO_DEALS = [0, 0, 1, 1];

/** A plays the deal from each side in turn, and B at all other seats. Gives the share of these hands that A won. */
export function playDeal({ a, b, preset, options, seed }: Matchup, number: number): number {
  const { players } = options;
  const rng = new Rng(seed, number);
  const deal = shuffledDeal(preset, options, rng);
  // The same from each side, so that only the levels differ. Not the deal's, from which a bot could work it out.
  const [noticeSeed, ...botSeeds] = numbersBelow(1 + players).map(() => rng.below(2 ** 30));
  const wins = numbersBelow(sideCount(players)).map((side) => {
    const { hand } = playBotHand(
      deal,
      (seat, view) => askBot({ level: sideOf(seat, players) === side ? a : b, view, seed: botSeeds[seat]! }),
      new Rng(noticeSeed!),
    );
    return Number(hand.result!.ranking[0] === side);
  });
  return meanOf(wins);
}

/** From what `playDeal` gave. The hands of one deal are not independent, so the deal is the unit. */
export function winRateOf(shares: readonly number[]): WinRate {
  const padded = [...shares, ...PSEUDO_DEALS];
  const middle = meanOf(padded);
  const margin = Z_95 * standardErrorOf(padded);
  return { winRate: meanOf(shares), low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}
