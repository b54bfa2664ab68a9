import { type Action, actionOf, type Hand, type Move, sideAt } from '@gaigel/rules';
import type { BotView } from '../bot-view';
import type { Chance } from '../chance';
import { clubMove } from '../club/club-bot';
import { judgeOf } from '../club/judge';
import { hintsOf, type Knowledge } from '../knowledge';
import { cardMoves } from '../routine';
import { type Budget, Trials } from './trials';

export const EXPERT_PLAYOUTS = 2000;

/** What a point of the final margin is worth beside a win. It tells moves apart with fewer playouts. */
const WORTH_OF_MARGIN = 0.005;
/** What a point of a club player's opinion is worth, in playouts won. */
const WORTH_OF_OPINION = 0.5;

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

  const judge = judgeOf(knowledge.hand, knowledge.seat, hintsOf(knowledge));
  const candidates = cards
    .map(actionOf)
    .map((action) => ({ action, worth: judge.scoreOf(action) * WORTH_OF_OPINION }));
  return lastOneStanding(
    candidates,
    new Trials(view, chance),
    sideAt(knowledge.hand, knowledge.seat),
    budget,
  );
}

/** Rounds of equal cost, each on samples common to all that are left. After each the worst drops out. */
function lastOneStanding(candidates: Candidate[], trials: Trials, side: number, budget: Budget): Move {
  const perRound = budget.playouts / (candidates.length - 1);
  while (candidates.length > 1) {
    for (
      let spent = candidates.length;
      spent <= perRound && !budget.shouldStop?.();
      spent += candidates.length
    ) {
      const sample = trials.sample();
      for (const candidate of candidates)
        candidate.worth += worthOf(trials.endOf(sample, candidate.action), side);
    }
    candidates.sort((a, b) => b.worth - a.worth).pop();
  }
  return candidates[0]!.action.move;
}

function worthOf({ result, sides }: Hand, side: number): number {
  const { ranking } = result!;
  const rival = ranking[0] === side ? ranking[1]! : ranking[0]!;
  return Number(ranking[0] === side) + WORTH_OF_MARGIN * (sides[side]!.points - sides[rival]!.points);
}
