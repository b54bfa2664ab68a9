import { MARKS } from '@gaigel/bots';
import { Float, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { LessonType } from './lesson.types';
import { MissedMoveType, ReviewedMoveType } from './move.types';

@ObjectType('MarkCounts', { description: 'How many moves got each mark.' })
class MarkCountsType {
  @NonNullField(() => Int, 'The number of inaccuracies.') inaccuracy!: number;
  @NonNullField(() => Int, 'The number of mistakes.') mistake!: number;
  @NonNullField(() => Int, 'The number of blunders.') blunder!: number;
}

@ObjectType('SeatReview', { description: "How well a seat played, without a stand-in's moves." })
class SeatReviewType {
  @NonNullField(() => Int, "The number of the seat's decisions in which the alternatives differed.")
  decisions!: number;

  @NullableField(
    () => Float,
    `The mean of 1 - loss / ${MARKS.blunder} over the seat's decisions, with each kept between 0 and 1.`,
  )
  accuracy!: number | null;

  @NonNullField(() => MarkCountsType, "How many of the seat's moves got each mark.")
  marks!: MarkCountsType;

  @NullableField(
    () => LessonType,
    "The seat's costliest decision and the verdict, or null in a review of version 1.",
  )
  lesson!: LessonType | null;
}

@ObjectType('Review', { description: 'Where a finished hand was won and lost.' })
export class ReviewType {
  @NonNullField(() => Int, 'The version of the reviewer that made the review.')
  version!: number;

  @NonNullField(() => Boolean, 'Whether an older reviewer made it. `requestReview` then replaces it.')
  isOutdated!: boolean;

  @NonNullField(
    () => Int,
    'The number of sampled deals behind each point of the curve. A marked loss rests on about twice as many.',
  )
  samples!: number;

  @NonNullField(
    () => [Float],
    "Each side's chance of winning after the deal, with all seats' cards known but not the talon's order.",
  )
  chances!: number[];

  @NonNullField(() => [ReviewedMoveType], 'Every move, in order.')
  @ListLength(50)
  moves!: ReviewedMoveType[];

  @NonNullField(() => [MissedMoveType], 'The moves that seats missed, in the order of play.')
  missed!: MissedMoveType[];

  @NonNullField(() => [SeatReviewType], 'How well each seat played, indexed by seat.')
  seats!: SeatReviewType[];
}
