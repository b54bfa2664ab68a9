import {
  hasUncalledWin,
  type Move,
  SUITS,
  trickSize,
  trumpsAreBanned,
  turnOf,
  type Verb,
} from '@gaigel/rules';
import type { Knowledge } from './knowledge';

// All levels share these moves, which need no thought. Each function picks from the legal moves, or returns
// null.

export function withVerb(moves: Move[], verb: Verb): Move | null {
  return moves.find((move) => move.verb === verb) ?? null;
}

export function trueAus({ hand, seat }: Knowledge, moves: Move[]): Move | null {
  return hasUncalledWin(hand, seat) ? withVerb(moves, 'aus') : null;
}

export function anyMeld({ hand, seat }: Knowledge, moves: Move[]): Move | null {
  const { players } = hand.rules;
  const stillToPlay = turnOf(hand) !== null && (seat - hand.leader + players) % players >= trickSize(hand);
  // Under `playFromPair` the forty would force a trump into the first trick, so it waits for the seat's card.
  const fortyMustWait = trumpsAreBanned(hand) && stillToPlay;
  const pair = moves.find(
    (move) => move.verb === 'meld' && !(fortyMustWait && move.suit === SUITS[hand.trumps]),
  );
  return pair ?? withVerb(moves, 'meldDiss');
}

export function cardMoves(moves: Move[]): Extract<Move, { card: unknown }>[] {
  return moves.filter((move) => 'card' in move);
}

/** Returns the first item with the highest score, or null if there is none. */
export function highest<Item>(items: readonly Item[], score: (item: Item) => number): Item | null {
  let best: Item | null = null;
  let bestScore = -Infinity;
  for (const item of items) {
    const itemScore = score(item);
    if (itemScore > bestScore) [best, bestScore] = [item, itemScore];
  }
  return best;
}
