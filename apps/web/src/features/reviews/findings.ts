import type { Review } from '@gaigel/client';
import { isMove, type Moment, type SeenReplay } from '../../game/replay/use-replay';

export type ReviewedMove = Review['moves'][number];
export type Decision = NonNullable<ReviewedMove['decision']>;
export type Missed = Review['missed'][number];
export type Flag = NonNullable<Decision['mark']> | 'missed';

/** What the review says at one moment of the replay. */
export interface Finding {
  /** The chances of winning, indexed by side. */
  chances: number[];
  made: ReviewedMove | null;
  missed: Missed[];
  flag: Flag | null;
}

/**
 * Returns a finding for each moment. A seat's view judges only that seat's moves, since the others' would reveal their
 * cards.
 */
export function findingsOf(review: Review, { moments, seat }: SeenReplay): Finding[] {
  return moments.map(({ state: { step } }) => {
    const isHere = (some: ReviewedMove | Missed): boolean =>
      some.step === step && some.seat === (seat ?? some.seat);
    const made = review.moves.find(isHere) ?? null;
    const missed = review.missed.filter(isHere);
    return {
      chances: (review.moves.findLast((move) => move.step <= step) ?? review).chances,
      made,
      missed,
      flag: made?.decision?.mark ?? (missed.length > 0 ? 'missed' : null),
    };
  });
}

/** The point from which a hand is continued, to practise or to ask whether it could have been won. */
export interface StartingPoint {
  kind: 'here' | 'beforeMistake' | 'deal';
  /** The index of the replay's moment. */
  index: number;
  seat: number;
}

/**
 * Returns the starting point for a moment, or null once no move is to come. At a mistake it lies just before the move,
 * so that the move can be undone.
 */
export function startingPointAt(
  moments: Moment[],
  index: number,
  finding: Finding | undefined,
  viewpoint: number,
): StartingPoint | null {
  if (finding?.flag && finding.made)
    return { kind: 'beforeMistake', index: index - 1, seat: finding.made.seat };
  return moments.slice(index + 1).some(isMove) ? { kind: 'here', index, seat: viewpoint } : null;
}
