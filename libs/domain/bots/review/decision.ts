import { cloneHand, type Hand, type Move, sideAt, sideOf, stepHand } from '@gaigel/rules';
import { highest } from '../common/basic-moves';
import { type BotView, botViewOf } from '../common/bot-view';
import { Rng } from '../common/rng';
import { meanOf, standardErrorOf } from '../common/statistics';
import { Playout } from '../search/playout';
import { Sampler } from '../search/sampler';
import { winnerAfter } from './chances';
import { optionsOf, type Plan } from './plans';
import type { MadeMove } from './timeline';

/** The smallest loss in the chance of winning that earns each mark. */
export const MARKS = { blunder: 0.2, mistake: 0.1, inaccuracy: 0.04 } as const;
export type Mark = keyof typeof MARKS;

/** With 20 batches, a move that loses nothing shows a loss of this many standard errors once in 270 times. */
const MIN_STANDARD_ERRORS = 3;

export function markOf(loss: number, error: number): Mark | null {
  if (loss <= MIN_STANDARD_ERRORS * error) return null;
  return (Object.keys(MARKS) as Mark[]).find((mark) => loss >= MARKS[mark]) ?? null;
}

/** Scores a decision from 1 for no loss down to 0 for a blunder. */
export function scoreOfLoss(loss: number): number {
  return Math.min(Math.max(1 - loss / MARKS.blunder, 0), 1);
}

/** Successive samples are correlated, so the standard error is estimated from this many batches of them. */
const BATCHES = 20;

export interface Alternative {
  /** Null stands for waiting, which is an option out of turn. */
  move: Move | null;
  /** The probability that the seat's side wins or, with three players, comes first. */
  chance: number;
  isMade: boolean;
  /** Whether this move did best in the screening. Unless it is the move made, all chances come from fresh samples. */
  isAdvised: boolean;
}

export interface Decision {
  /** The options, highest chance first. A false call is listed only if it was made. */
  alternatives: Alternative[];
  /** The advised move's chance less that of the move made. Sampling noise can make it negative. */
  loss: number;
  /** The standard error of `loss`. */
  error: number;
  mark: Mark | null;
}

/**
 * Rates a move against its alternatives, or returns null if the seat had no choice. The highest of several
 * noisy estimates is biased upwards, so one set of samples picks the move to advise, and a fresh set measures
 * its gain.
 */
export function judgeDecision({ seat, move, before }: MadeMove, samples: number): Decision | null {
  const options = optionsOf(before.hand, seat, move);
  if (options.length === 1) return null;
  const view = viewOfSeat(before, seat);
  const rng = new Rng(seat, view.memory!.length);

  const everyPlan = options.flatMap(({ plans }) => plans);
  const screening = winRates(view, everyPlan, rng, samples / 2);
  const ratesOf = (plan: Plan): number[] => screening[everyPlan.indexOf(plan)]!;
  const promise = (plan: Plan): number => rounded(meanOf(ratesOf(plan)));
  const plans = options.map((option) => highest(option.plans, promise)!);
  const advised = plans.indexOf(highest(plans, promise)!);

  // If the move made came first, there is no loss to measure.
  const rates = advised === 0 ? plans.map(ratesOf) : winRates(view, plans, rng, samples);
  const losses = rates[advised]!.map((rate, batch) => rate - rates[0]![batch]!);
  const [loss, error] = [meanOf(losses), standardErrorOf(losses)];
  const alternatives = options.map((option, place) => ({
    move: option.move,
    chance: rounded(meanOf(rates[place]!)),
    isMade: place === 0,
    isAdvised: place === advised,
  }));
  return {
    alternatives: alternatives.sort((a, b) => b.chance - a.chance),
    loss: rounded(loss),
    error: rounded(error),
    mark: markOf(rounded(loss), rounded(error)),
  };
}

/** A partner's silence tells something only at a table where the seat has seen a partner signal. */
function viewOfSeat({ hand, history }: MadeMove['before'], seat: number): BotView {
  const view = botViewOf(hand, history, seat, false);
  const isPartner = (other: number): boolean =>
    other !== seat && sideOf(other, hand.rules.players) === sideAt(hand, seat);
  return { ...view, winken: view.memory.some((seen) => seen.type === 'SignalSent' && isPartner(seen.seat)) };
}

/** Returns win rates by plan and then by batch. All plans are tried on the same deals. */
function winRates(view: BotView, plans: Plan[], rng: Rng, samples: number): number[][] {
  const seat = view.seat!;
  const sampler = new Sampler(view, rng);
  const playout = new Playout(view.options.players, view.winken!);
  const wins = (deal: Hand, plan: Plan): boolean => {
    const hand = cloneHand(deal);
    for (const action of plan) stepHand(hand, seat, action);
    return winnerAfter(hand, seat, playout) === sideAt(hand, seat);
  };

  const batchSize = Math.ceil(samples / BATCHES);
  const counts = plans.map(() => new Array<number>(BATCHES).fill(0));
  for (let sample = 0; sample < BATCHES * batchSize; sample++) {
    const deal = sampler.next();
    const batch = Math.floor(sample / batchSize);
    plans.forEach((plan, place) => (counts[place]![batch]! += Number(wins(deal, plan))));
  }
  return counts.map((batches) => batches.map((count) => count / batchSize));
}

function rounded(share: number): number {
  return Math.round(share * 10_000) / 10_000 || 0;
}
