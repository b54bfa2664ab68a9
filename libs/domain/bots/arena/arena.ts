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
  /** The seed is a 32-bit integer. */
  seed: number;
}

export interface WinRate {
  winRate: number;
  /** `low` and `high` bound a 95% confidence interval, taken over deals. */
  low: number;
  high: number;
}

const Z_95 = 1.96;
/**
 * Agresti and Coull's correction: these imagined deals keep a few that all went one way from looking like
 * certainty.
 */
const PSEUDO_DEALS = [0, 0, 1, 1];

/**
 * Plays one deal once for each side, with level A on that side and B at all other seats. Returns the share of
 * these hands that A won.
 */
export function playDeal({ a, b, preset, options, seed }: Matchup, number: number): number {
  const { players } = options;
  const rng = new Rng(seed, number);
  const deal = shuffledDeal(preset, options, rng);
  // The seeds are the same from each side, so that only the levels differ. They are not the deal's seed, from
  // which a bot could work out the cards.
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

/** Takes the results of `playDeal`. The hands of one deal are not independent, so the interval counts deals. */
export function winRateOf(shares: readonly number[]): WinRate {
  const padded = [...shares, ...PSEUDO_DEALS];
  const middle = meanOf(padded);
  const margin = Z_95 * standardErrorOf(padded);
  return { winRate: meanOf(shares), low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}
