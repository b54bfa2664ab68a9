import { type Mark, MARKS } from '@gaigel/bots';
import type { Move } from '@gaigel/rules';
import { Float, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { MoveType } from '../play/hands/hand-parts.types';

const MarkEnum = enumOf('Mark', 'A loss that is larger than three times its sampling error.', {
  inaccuracy: `At least ${MARKS.inaccuracy}.`,
  mistake: `At least ${MARKS.mistake}.`,
  blunder: `At least ${MARKS.blunder}.`,
});

@ObjectType('Alternative', { description: 'One thing that a seat could do, judged on what it knew.' })
class AlternativeType {
  @NullableField(() => MoveType, 'Null is to wait, out of turn.')
  move!: Move | null;

  @NonNullField(() => Float, "That the seat's side wins; with three players, that it comes first.")
  chance!: number;

  @NonNullField(() => Boolean, 'The seat did this.')
  isMade!: boolean;

  @NonNullField(
    () => Boolean,
    'It came first in a try-out. Unless it was made, all chances come from fresh samples.',
  )
  isAdvised!: boolean;
}

@ObjectType('Decision', { description: 'A choice, judged on what its seat knew.' })
class DecisionType {
  @NonNullField(() => [AlternativeType], 'Highest chance first. A false call is listed only if it was made.')
  alternatives!: AlternativeType[];

  @NonNullField(
    () => Float,
    "The advised move's chance less that of the move made. By luck it can be negative.",
  )
  loss!: number;

  @NonNullField(() => Float, 'The standard error of `loss`.')
  error!: number;

  @NullableField(() => MarkEnum, 'Null unless the loss is both clear and large.')
  mark!: Mark | null;
}

@ObjectType('SeatedMove', { description: 'A move and who makes it.' })
export class SeatedMoveType {
  @NonNullField(() => Int, 'Who moves.')
  seat!: number;

  @NonNullField(() => MoveType, 'The move.')
  move!: Move;
}

@ObjectType('MissedMove', {
  description: 'A meld, rob, Aus or challenge that a seat could have made before one of its cards.',
})
class MissedMoveType extends SeatedMoveType {
  @NonNullField(() => Int, "That card's step in the replay.")
  step!: number;

  @NonNullField(() => Boolean, 'A stand-in played that card.')
  standIn!: boolean;
}

@ObjectType('ReviewedMove', { description: 'A move that was made.' })
class ReviewedMoveType extends SeatedMoveType {
  @NonNullField(() => Int, 'Its step in the replay.')
  step!: number;

  @NonNullField(() => Boolean, 'A stand-in made it.')
  standIn!: boolean;

  @NonNullField(() => [Float], 'As `Review.chances`, after this move and all that followed from it.')
  chances!: number[];

  @NullableField(() => DecisionType, 'Null where there was no choice.')
  decision!: DecisionType | null;
}

@ObjectType('MarkCounts', { description: 'How many moves got each mark.' })
class MarkCountsType {
  @NonNullField(() => Int, 'Inaccuracies.') inaccuracy!: number;
  @NonNullField(() => Int, 'Mistakes.') mistake!: number;
  @NonNullField(() => Int, 'Blunders.') blunder!: number;
}

@ObjectType('SeatReview', { description: "How well a seat played, without a stand-in's moves." })
class SeatReviewType {
  @NonNullField(() => Int, 'Its decisions in which the alternatives differed.')
  decisions!: number;

  @NullableField(() => Float, `The mean of 1 - loss / ${MARKS.blunder} over those, each kept within 0 and 1.`)
  accuracy!: number | null;

  @NonNullField(() => MarkCountsType, 'Its marks.')
  marks!: MarkCountsType;
}

@ObjectType('Review', { description: 'Where a finished hand was won and lost.' })
export class ReviewType {
  @NonNullField(() => Int, 'Of the reviewer.')
  version!: number;

  @NonNullField(() => Int, 'How many deals stand behind each point of the curve, and behind each loss.')
  samples!: number;

  @NonNullField(
    () => [Float],
    "By side, the chance of winning after the deal, with all seats' cards known but not the talon's order.",
  )
  chances!: number[];

  @NonNullField(() => [ReviewedMoveType], 'Every move, in order.')
  @ListLength(50)
  moves!: ReviewedMoveType[];

  @NonNullField(() => [MissedMoveType], 'In the order of play.')
  missed!: MissedMoveType[];

  @NonNullField(() => [SeatReviewType], 'By seat.')
  seats!: SeatReviewType[];
}
