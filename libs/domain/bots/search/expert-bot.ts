import { type Action, actionOf, has, type Move } from '@gaigel/rules';
import { clubMove } from '../club/club-bot';
import { askedLead } from '../common/asked-lead';
import { cardMoves } from '../common/basic-moves';
import { type Beliefs, signallersIn, SIGNALS_ALL } from '../common/beliefs';
import type { BotView } from '../common/bot-view';
import { beliefsOf, type Knowledge } from '../common/knowledge';
import type { Rng } from '../common/rng';
import { type Evaluator, evaluatorFor } from './evaluators';
import type { Budget } from './move-chances';
import { Sampler } from './sampler';

export const EXPERT_PLAYOUTS = 1200;

/** A card's lead is tested as if this many samples had been drawn already, so that the first few decide nothing. */
const PRIOR_SAMPLES = 200;
/** The expert gives up this much of its chance of winning to lead what a partner has asked for, who may know more. */
const ASKED_LEAD = 0.04;

interface Candidate {
  action: Action;
  /** This is added to the card's value in every sample. */
  bonus: number;
  /** The card's prior from the scorer, plus the sum of its values over the samples so far. */
  worth: number;
}

/** The expert melds, robs and calls as the club bot does, and searches for its cards. */
export function expertMove(knowledge: Knowledge, view: BotView, rng: Rng, budget: Budget): Move | null {
  const usual = clubMove(knowledge, view);
  const cards = cardMoves(view.legalMoves);
  if (usual === null || !('card' in usual) || cards.length === 1 || !view.memory?.length) return usual;
  if (budget.shouldStop?.()) return usual;

  const { hand, seat } = knowledge;
  const sampler = new Sampler(view, rng, 'close');
  const evaluator = evaluatorFor(hand, seat, view.winken ?? false, sampler.shown);
  const scorer = evaluator.scorer.lookAt(hand, seat, beliefsWithHabits(knowledge, view));
  const asked = askedLead(knowledge, view);
  const candidates = cards.map(actionOf).map((action) => {
    const bonus = has(asked, action.target) ? ASKED_LEAD : 0;
    return { action, bonus, worth: (scorer.scoreOf(action) + 100 * bonus) * evaluator.priorWeight };
  });
  return successiveRejects(candidates, sampler, evaluator, budget);
}

/**
 * Tries the remaining cards on the same samples, in rounds. The worst card drops out when the round has used
 * its share of the budget, or as soon as that card is clearly behind.
 */
function successiveRejects(
  candidates: Candidate[],
  sampler: Sampler,
  evaluator: Evaluator,
  budget: Budget,
): Move {
  let { playouts } = budget;
  let samples = 0;
  const isClear = (): boolean =>
    leadOverLast(candidates) > evaluator.clearLead * Math.sqrt(samples + PRIOR_SAMPLES);
  while (candidates.length > 1) {
    const keptBack = playouts - playouts / (candidates.length - 1);
    while (playouts - candidates.length >= keptBack && !isClear() && !budget.shouldStop?.()) {
      const sample = sampler.next();
      for (const candidate of candidates)
        candidate.worth += evaluator.worthOf(sample, candidate.action) + candidate.bonus;
      playouts -= candidates.length;
      samples++;
    }
    candidates.sort((a, b) => b.worth - a.worth).pop();
  }
  return candidates[0]!.action.move;
}

function beliefsWithHabits(knowledge: Knowledge, { memory }: BotView): Beliefs[] {
  const beliefs = beliefsOf(knowledge);
  for (const seat of signallersIn(memory!)) beliefs[seat]! |= SIGNALS_ALL;
  return beliefs;
}

function leadOverLast(candidates: Candidate[]): number {
  const worths = candidates.map(({ worth }) => worth);
  return Math.max(...worths) - Math.min(...worths);
}
