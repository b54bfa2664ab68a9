import { evolveHand, type Hand, moveBehind, type SeatedMove } from '@gaigel/rules';
import type { HistoryEvent } from '../common/bot-view';

/** A hand's events from `CardsDealt` on. `standIn` marks a move that a bot made for an absent player. */
export type History = readonly (HistoryEvent & { standIn?: true })[];

/** A point between two moves. */
export interface Position {
  hand: Hand;
  /** The events that led to this position. */
  history: History;
}

export interface MadeMove extends SeatedMove {
  standIn: boolean;
  before: Position;
}

export interface Timeline {
  moves: MadeMove[];
  end: Position;
}

/**
 * Folds the events without checking them against the rules, so that an old hand reads the same after a rule
 * is corrected.
 */
export function timelineOf(history: History): Timeline {
  const moves: MadeMove[] = [];
  let hand: Hand | null = null;
  for (const [place, event] of history.entries()) {
    if (event.type === 'SignalSent') continue;
    const made = moveBehind(event);
    if (made && hand) {
      const before = { hand, history: history.slice(0, place) };
      moves.push({ ...made, standIn: event.standIn ?? false, before });
    }
    hand = evolveHand(hand, event);
  }
  if (hand === null) throw new Error('The history of a hand begins with CardsDealt.');
  return { moves, end: { hand, history } };
}

/** Returns the position after `count` moves and all that followed from them. */
export function positionAfter({ moves, end }: Timeline, count: number): Position {
  return moves[count]?.before ?? end;
}
