import { type Action, actionOf, cloneHand, type Hand, type Move, sideAt, stepHand } from '@gaigel/rules';
import type { BotView } from '../common/bot-view';
import type { Rng } from '../common/rng';
import { meanOf, standardErrorOf } from '../common/statistics';
import { Playout } from './playout';
import { Sampler } from './sampler';

export interface Budget {
  playouts: number;
  /** This is called between samples. If it returns true, the search ends with what it has. */
  shouldStop?: (() => boolean) | undefined;
}

/** Returns a copy of the sample in which the action has been made. */
export function after(sample: Hand, seat: number, action: Action): Hand {
  const hand = cloneHand(sample);
  stepHand(hand, seat, action);
  return hand;
}

export interface MoveChance {
  move: Move;
  /** The probability that the seat's side wins the hand or, with three players, comes first. */
  chance: number;
  /** The standard error of `chance`. */
  error: number;
}

/** Successive samples are correlated, so standard errors are estimated from this many batches of them. */
const BATCHES = 20;

/**
 * Tries every move on the same samples, and lets club bots finish the hand. The moves must be legal, and the
 * results are in their order.
 */
export function chancesOfMoves(view: BotView, moves: Move[], rng: Rng, budget: Budget): MoveChance[] {
  const seat = view.seat!;
  const sampler = new Sampler(view, rng);
  const playout = new Playout(view.options.players, view.winken ?? false);
  const actions = moves.map(actionOf);
  const batchSize = Math.max(1, Math.floor(budget.playouts / (moves.length * BATCHES)));
  const rates = moves.map((): number[] => []);
  for (let batch = 0; batch < BATCHES && (batch < 2 || !budget.shouldStop?.()); batch++) {
    const wins = moves.map(() => 0);
    for (let count = 0; count < batchSize; count++) {
      const sample = sampler.next();
      actions.forEach((action, index) => {
        const { result } = playout.finish(after(sample, seat, action));
        if (result!.ranking[0] === sideAt(sample, seat)) wins[index]!++;
      });
    }
    wins.forEach((count, index) => rates[index]!.push(count / batchSize));
  }
  return rates.map((own, index) => ({
    move: moves[index]!,
    chance: meanOf(own),
    error: standardErrorOf(own),
  }));
}
