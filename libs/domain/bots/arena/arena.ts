import {
  type Deal,
  type HandRecord,
  type HandResult,
  isHandEvent,
  numbersBelow,
  pointsBySide,
  type PresetName,
  recordOf,
  type RuleOptions,
  sideCount,
  sideOf,
} from '@gaigel/rules';
import { askBot, type BotLevel } from '../ask-bot';
import { Rng } from '../common/rng';
import { meanOf, standardErrorOf } from '../common/statistics';
import { type BotHand, playBotHand, shuffledDeal } from './bot-hand';

/** The deals of a run follow from these. */
export interface Deals {
  preset: PresetName;
  options: RuleOptions;
  /** The seed is a 32-bit integer. */
  seed: number;
}

export interface Matchup extends Deals {
  a: BotLevel;
  b: BotLevel;
}

export interface ArenaRecord extends HandRecord {
  /** The points of each side. */
  points: number[];
  result: HandResult;
  sideOfA: number;
}

export interface WinRate {
  winRate: number;
  /** `low` and `high` bound a 95% confidence interval, taken over deals. */
  low: number;
  high: number;
}

export interface ArenaOutcome extends WinRate {
  hands: number;
  /** The number of hands that A won. */
  wins: number;
}

const Z_95 = 1.96;
/**
 * Agresti and Coull's correction: these imagined deals keep a few that all went one way from looking like
 * certainty.
 */
const PSEUDO_DEALS = [0, 0, 1, 1];

/**
 * The seeds are the same from each side, so that only the contestants differ. They are not the deal's seed, from
 * which a bot could work out the cards.
 */
export function arenaDeal(
  { preset, options, seed }: Deals,
  number: number,
): { deal: Deal; noticeSeed: number; botSeeds: number[] } {
  const rng = new Rng(seed, number);
  const deal = shuffledDeal(preset, options, rng);
  const [noticeSeed, ...botSeeds] = numbersBelow(1 + options.players).map(() => rng.below(2 ** 30));
  return { deal, noticeSeed: noticeSeed!, botSeeds };
}

export function recordOfHand({ hand, history }: BotHand, sideOfA: number): ArenaRecord {
  return {
    ...recordOf(history.filter(isHandEvent)),
    points: pointsBySide(hand),
    result: hand.result!,
    sideOfA,
  };
}

/** Plays one deal once for each side, with level A on that side and B at all other seats. */
export function playDeal(matchup: Matchup, number: number): ArenaRecord[] {
  const {
    a,
    b,
    options: { players },
  } = matchup;
  const { deal, noticeSeed, botSeeds } = arenaDeal(matchup, number);
  return numbersBelow(sideCount(players)).map((side) => {
    const played = playBotHand(
      deal,
      (seat, view) => askBot({ level: sideOf(seat, players) === side ? a : b, view, seed: botSeeds[seat]! }),
      new Rng(noticeSeed),
    );
    return recordOfHand(played, side);
  });
}

/** Returns the share of a deal's hands that A won. */
export function shareOfA(records: ArenaRecord[]): number {
  return meanOf(records.map(({ result, sideOfA }) => Number(result.ranking[0] === sideOfA)));
}

export function outcomeOf(shares: readonly number[], sides: number): ArenaOutcome {
  const hands = shares.length * sides;
  const rate = winRateOf(shares);
  return { hands, wins: Math.round(rate.winRate * hands), ...rate };
}

/** Takes A's share of each deal. The hands of one deal are not independent, so the interval counts deals. */
export function winRateOf(shares: readonly number[]): WinRate {
  const padded = [...shares, ...PSEUDO_DEALS];
  const middle = meanOf(padded);
  const margin = Z_95 * standardErrorOf(padded);
  return { winRate: meanOf(shares), low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}
