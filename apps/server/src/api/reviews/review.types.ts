import { type Mark, MARKS } from '@gaigel/bots';
import type { Move } from '@gaigel/rules';
import { Float, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { MoveType } from '../play/hands/hand-parts.types';

const MarkEnum = enumOf('Mark', 'A loss that is larger than three times its sampling error.', {
  inaccuracy: `The loss is at least ${MARKS.inaccuracy}.`,
  mistake: `The loss is at least ${MARKS.mistake}.`,
  blunder: `The loss is at least ${MARKS.blunder}.`,
});

@ObjectType('Alternative', { description: 'One thing that a seat could do, judged on what it knew.' })
class AlternativeType {
  @NullableField(() => MoveType, "The move, or null for waiting while it is not the seat's turn.")
  move!: Move | null;

  @NonNullField(
    () => Float,
    "The probability that the seat's side wins, or with three players that it comes first.",
  )
  chance!: number;

  @NonNullField(() => Boolean, 'Whether the seat chose this alternative.')
  isMade!: boolean;

  @NonNullField(
    () => Boolean,
    'Whether this alternative was best in a first round of samples. Unless the seat chose it, all chances come from fresh samples.',
  )
  isAdvised!: boolean;
}

@ObjectType('Decision', { description: 'A choice, judged on what its seat knew.' })
class DecisionType {
  @NonNullField(
    () => [AlternativeType],
    'The alternatives, highest chance first. A false call is listed only if it was made.',
  )
  alternatives!: AlternativeType[];

  @NonNullField(
    () => Float,
    'The chance of the advised move minus that of the move made. Sampling noise can make it negative.',
  )
  loss!: number;

  @NonNullField(() => Float, 'The standard error of `loss`.')
  error!: number;

  @NullableField(() => MarkEnum, 'The mark, or null unless the loss is both clear and large.')
  mark!: Mark | null;
}

@ObjectType('SeatedMove', { description: 'A move and who makes it.' })
export class SeatedMoveType {
  @NonNullField(() => Int, 'The seat that moves.')
  seat!: number;

  @NonNullField(() => MoveType, 'The move.')
  move!: Move;
}

@ObjectType('MissedMove', {
  description: 'A meld, rob, Aus or challenge that a seat could have made before one of its cards.',
})
class MissedMoveType extends SeatedMoveType {
  @NonNullField(() => Int, 'The step in the replay at which that card was played.')
  step!: number;

  @NonNullField(() => Boolean, 'Whether a stand-in played that card.')
  standIn!: boolean;
}

@ObjectType('ReviewedMove', { description: 'A move that was made.' })
class ReviewedMoveType extends SeatedMoveType {
  @NonNullField(() => Int, "The move's step in the replay.")
  step!: number;

  @NonNullField(() => Boolean, 'Whether a stand-in made the move.')
  standIn!: boolean;

  @NonNullField(
    () => [Float],
    'The chances as in `Review.chances`, after this move and all that followed from it.',
  )
  chances!: number[];

  @NullableField(() => DecisionType, 'The assessment of the move, or null if the seat had no choice.')
  decision!: DecisionType | null;
}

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
}

@ObjectType('Review', { description: 'Where a finished hand was won and lost.' })
export class ReviewType {
  @NonNullField(() => Int, 'The version of the reviewer that made the review.')
  version!: number;

  @NonNullField(
    () => Int,
    'The number of sampled deals behind each point of the curve, and behind each loss.',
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
