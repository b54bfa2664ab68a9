import { type Action, actionOf, type Move } from '@gaigel/rules';
import type { BotView } from '../common/bot-view';
import type { Chance } from '../common/rng';
import { clubMove } from '../club/club-bot';
import { hintsOf, type Knowledge } from '../common/knowledge';
import { cardMoves } from '../common/basic-moves';
import { Sampler } from './sampler';
import { after, type Budget } from './move-chances';
import { type Yardstick, yardstickFor } from './evaluators';

export const EXPERT_PLAYOUTS = 1200;

/** A lead is reckoned as if so many samples had been drawn already, so that the first few decide nothing. */
const DOUBT_AT_FIRST = 100;

interface Candidate {
  action: Action;
  /** The sum over the samples so far, on top of the opinion at first sight. */
  worth: number;
}

/** It melds, robs and calls as a club player does, and searches for its cards. */
export function expertMove(knowledge: Knowledge, view: BotView, chance: Chance, budget: Budget): Move | null {
  const usual = clubMove(knowledge, view);
  const cards = cardMoves(view.legalMoves);
  if (usual === null || !('card' in usual) || cards.length === 1 || !view.memory?.length) return usual;
  if (budget.shouldStop?.()) return usual;

  const { hand, seat } = knowledge;
  const yardstick = yardstickFor(hand, seat, view.winken ?? false);
  const judge = yardstick.judge.lookAt(hand, seat, hintsOf(knowledge));
  const candidates = cards
    .map(actionOf)
    .map((action) => ({ action, worth: judge.scoreOf(action) * yardstick.trust }));
  return lastOneStanding(candidates, seat, new Sampler(view, chance, 'close'), yardstick, budget);
}

/**
 * Rounds on samples common to all that are left. After each the worst drops out: once the round has had its share
 * of the budget, or as soon as it is clearly behind.
 */
function lastOneStanding(
  candidates: Candidate[],
  seat: number,
  sampler: Sampler,
  yardstick: Yardstick,
  budget: Budget,
): Move {
  let { playouts } = budget;
  let samples = 0;
  const isClear = (): boolean =>
    leadOverLast(candidates) > yardstick.clearLead * Math.sqrt(samples + DOUBT_AT_FIRST);
  while (candidates.length > 1) {
    const keptBack = playouts - playouts / (candidates.length - 1);
    while (playouts - candidates.length >= keptBack && !isClear() && !budget.shouldStop?.()) {
      const sample = sampler.next();
      for (const candidate of candidates)
        candidate.worth += yardstick.worthOf(after(sample, seat, candidate.action));
      playouts -= candidates.length;
      samples++;
    }
    candidates.sort((a, b) => b.worth - a.worth).pop();
  }
  return candidates[0]!.action.move;
}

function leadOverLast(candidates: Candidate[]): number {
  const worths = candidates.map(({ worth }) => worth);
  return Math.max(...worths) - Math.min(...worths);
}
