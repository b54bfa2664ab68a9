import type { Lesson } from '@gaigel/bots';
import { isCurrent, type StoredReview } from '@gaigel/reviews';
import type { LessonType } from './lesson.types';
import type { ReviewedMoveType } from './move.types';
import type { ReviewType } from './review.types';

// A stored review counts moves, and the API counts the steps of the replay.

export function showReview(review: StoredReview): ReviewType {
  const { steps, moves, missed, seats } = review;
  return {
    ...review,
    isOutdated: !isCurrent(review),
    moves: moves.map((_, index) => showMove(review, index)),
    missed: missed.map((passed) => ({ ...passed, step: steps[passed.index]! })),
    seats: seats.map((seat) => ({ ...seat, lesson: seat.lesson && showLesson(seat.lesson, review) })),
  };
}

/** `review` is that of the hand with the costliest move, if there is one. */
export function showLesson({ verdict, costliest, balance }: Lesson, review: StoredReview | null): LessonType {
  return { verdict, balance, costliest: costliest && showMove(review!, costliest.index) };
}

function showMove({ moves, steps }: StoredReview, index: number): ReviewedMoveType {
  return { ...moves[index]!, step: steps[index]! };
}
