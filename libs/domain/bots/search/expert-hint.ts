import { printMove } from '@gaigel/rules';
import type { BotView } from '../common/bot-view';
import { recall } from '../common/knowledge';
import { Rng } from '../common/rng';
import { EXPERT_PLAYOUTS, expertMove } from './expert-bot';
import { chancesOfMoves, type MoveChance } from './move-chances';

/** The chances get this multiple of the expert's playouts. All legal moves share them, so more moves take no longer. */
const EFFORT_FOR_CHANCES = 2;
/** The seed is fixed and public, so that a hint depends on nothing but the view. */
const SEED = 0;

export interface ExpertHint {
  choice: MoveChance;
  /** The other legal moves, highest chance first. */
  alternatives: MoveChance[];
}

/** Returns the expert's move and the chances of all moves. The seat must be on turn. */
export function expertHint({
  view,
  playouts = EXPERT_PLAYOUTS,
}: {
  view: BotView;
  playouts?: number;
}): ExpertHint {
  const { legalMoves, seat } = view;
  const chosen = expertMove(recall(view), view, new Rng(SEED), { playouts })!;
  const chances = chancesOfMoves(view, legalMoves, new Rng(SEED), {
    playouts: playouts * EFFORT_FOR_CHANCES,
  });
  const choice = chances.find(({ move }) => printMove(seat!, move) === printMove(seat!, chosen))!;
  return {
    choice,
    alternatives: chances.filter((each) => each !== choice).sort((a, b) => b.chance - a.chance),
  };
}
