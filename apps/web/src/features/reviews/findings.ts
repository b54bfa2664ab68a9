import type { Review } from '@gaigel/client';
import type { SeenReplay } from '../../game/replay/use-replay';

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
