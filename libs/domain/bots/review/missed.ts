import { legalMoves, type Move, type SeatedMove, sideAt } from '@gaigel/rules';
import { isFalseCall, isSameMove } from './plans';
import type { MadeMove, Timeline } from './timeline';

/** A move that the seat could have made before one of its cards. */
export interface Missed extends SeatedMove {
  /** The index of that card among the hand's moves. */
  index: number;
  standIn: boolean;
}

/** Lists the missed moves in the order of play, each only once for a seat. */
export function missedIn(timeline: Timeline): Missed[] {
  const passed = timeline.moves.flatMap((made, index) => {
    if (!('card' in made.move)) return [];
    const { seat, standIn, before } = made;
    return legalMoves(before.hand, seat)
      .filter((move) => !isFalseCall(before.hand, seat, move) && staysUndone(timeline, index, move))
      .map((move) => ({ index, seat, move, standIn }));
  });
  return passed.filter((one) => {
    const repeats = passed.filter(({ seat, move }) => seat === one.seat && isSameMove(move, one.move));
    // A call is missed at the first card played instead. A meld or a rob can wait, and is missed at the last.
    return one === repeats.at(one.move.verb === 'aus' || one.move.verb === 'challenge' ? 0 : -1);
  });
}

function staysUndone({ moves, end }: Timeline, index: number, move: Move): boolean {
  const { seat, before } = moves[index]!;
  const isOurs = (other: { seat: number }): boolean =>
    sideAt(end.hand, other.seat) === sideAt(end.hand, seat);
  const later = moves.slice(index);
  const isThatMove = (made: MadeMove): boolean => isSameMove(made.move, move);
  switch (move.verb) {
    case 'aus':
      // By playing the card the seat has übergaigelt, whether or not anybody noticed.
      return true;
    case 'challenge':
      return !later.some((made) => isOurs(made) && isThatMove(made));
    case 'meld':
    case 'meldDiss':
      return !later.some((made) => made.seat === seat && isThatMove(made));
    case 'rob':
      // Leaving the card to a partner, or under a claim, is no oversight.
      return (
        before.hand.claimant === null &&
        !later.some((made) => isOurs(made) && (isThatMove(made) || made.move.verb === 'claim'))
      );
    default:
      return false;
  }
}
