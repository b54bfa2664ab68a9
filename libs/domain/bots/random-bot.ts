import type { Move } from '@gaigel/rules';
import type { Chance } from './common/rng';
import type { Knowledge } from './common/knowledge';
import { anyMeld, cardMoves, trueAus, withVerb } from './common/basic-moves';

export function randomMove(knowledge: Knowledge, moves: Move[], chance: Chance): Move | null {
  const cards = cardMoves(moves);
  return (
    trueAus(knowledge, moves) ??
    anyMeld(knowledge, moves) ??
    withVerb(moves, 'rob') ??
    (cards.length > 0 ? chance.oneOf(cards) : null)
  );
}
