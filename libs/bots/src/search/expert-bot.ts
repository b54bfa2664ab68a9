import { type Action, actionOf, type Hand, type Move, sideAt } from '@gaigel/rules';
import type { BotView } from '../bot-view';
import type { Chance } from '../chance';
import { clubMove } from '../club/club-bot';
import { judgeOf } from '../club/judge';
import { hintsOf, type Knowledge } from '../knowledge';
import { cardMoves } from '../routine';
import { isSmallEndgame, winsByForce } from './endgame';
import { type Budget, Trials } from './trials';

export const EXPERT_PLAYOUTS = 2000;

/** What a point of the final margin is worth beside a win. It tells moves apart with fewer playouts. */
const WORTH_OF_MARGIN = 0.005;
/** What a point of a club player's opinion is worth, in playouts won. */
const WORTH_OF_OPINION = 0.3;
const WORTH_OF_TIE_BREAK = 0.0001;
/** A lead is clear at about two standard errors, reckoned as if so many samples had been drawn already. */
const CLEAR_LEAD = 0.9;
const DOUBT_AT_FIRST = 300;

/** What an action comes to in one sampled hand. */
type Attempt = (sample: Hand, action: Action) => number;

interface Candidate {
  action: Action;
  /** The sum over the samples so far, on top of the club player's opinion. */
  worth: number;
}

/** It melds, robs and calls as a club player does, and searches for its cards. */
export function expertMove(knowledge: Knowledge, view: BotView, chance: Chance, budget: Budget): Move | null {
  const usual = clubMove(knowledge, view);
  const cards = cardMoves(view.legalMoves);
  if (usual === null || !('card' in usual) || cards.length === 1 || !view.memory?.length) return usual;

  const { hand, seat } = knowledge;
  const side = sideAt(hand, seat);
  const trials = new Trials(view, chance);
  const judge = judgeOf(hand, seat, hintsOf(knowledge));
  // Where the outcome is exact, the club player's opinion only breaks a tie.
  const isExact = isSmallEndgame(hand);
  const trust = isExact ? WORTH_OF_TIE_BREAK : WORTH_OF_OPINION;
  const candidates = cards.map(actionOf).map((action) => ({ action, worth: judge.scoreOf(action) * trust }));
  const attempt: Attempt = isExact
    ? (sample, action) => Number(winsByForce(trials.after(sample, action), side))
    : (sample, action) => worthOf(trials.endOf(sample, action), side);
  return lastOneStanding(candidates, trials, attempt, budget);
}

/**
 * Rounds on samples common to all that are left. After each the worst drops out: once the round has had its share
 * of the budget, or as soon as it is clearly behind.
 */
function lastOneStanding(candidates: Candidate[], trials: Trials, attempt: Attempt, budget: Budget): Move {
  let { playouts } = budget;
  let samples = 0;
  while (candidates.length > 1) {
    const keptBack = playouts - playouts / (candidates.length - 1);
    while (
      playouts - candidates.length >= keptBack &&
      !isClear(candidates, samples) &&
      !budget.shouldStop?.()
    ) {
      const sample = trials.sample();
      for (const candidate of candidates) candidate.worth += attempt(sample, candidate.action);
      playouts -= candidates.length;
      samples++;
    }
    candidates.sort((a, b) => b.worth - a.worth).pop();
  }
  return candidates[0]!.action.move;
}

function isClear(candidates: Candidate[], samples: number): boolean {
  const worths = candidates.map(({ worth }) => worth);
  return Math.max(...worths) - Math.min(...worths) > CLEAR_LEAD * Math.sqrt(samples + DOUBT_AT_FIRST);
}

function worthOf({ result, sides }: Hand, side: number): number {
  const { ranking } = result!;
  const rival = ranking[0] === side ? ranking[1]! : ranking[0]!;
  return Number(ranking[0] === side) + WORTH_OF_MARGIN * (sides[side]!.points - sides[rival]!.points);
}
