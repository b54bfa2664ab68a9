import type { Move } from '@gaigel/rules';
import type { Chance } from './chance';
import type { Knowledge } from './knowledge';
import { anyMeld, cardMoves, trueAus, withVerb } from './routine';

export function randomMove(knowledge: Knowledge, moves: Move[], chance: Chance): Move | null {
  const cards = cardMoves(moves);
  return (
    trueAus(knowledge, moves) ??
    anyMeld(knowledge, moves) ??
    withVerb(moves, 'rob') ??
    (cards.length > 0 ? chance.oneOf(cards) : null)
  );
}
