import { type Balance, type Verdict, VERDICTS } from '@gaigel/bots';
import { Float, ID, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { ReviewedMoveType } from './move.types';

const VerdictEnum = enumOf('LessonVerdict', 'What decided a hand or a match, for one player.', VERDICTS);

@ObjectType('LuckAndPlay', { description: "What luck and play did to a side's chance of winning a hand." })
class BalanceType implements Balance {
  @NonNullField(() => Float, 'The chance after the deal, less an even share.')
  deal!: number;

  @NonNullField(() => Float, 'The sum of what each draw from the talon changed.')
  draws!: number;

  @NonNullField(() => Float, "The sum of the losses of the player's own decisions, marked or not.")
  ownLoss!: number;

  @NonNullField(() => Float, "The sum of the losses of the partners' marked moves.")
  partnerLoss!: number;

  @NonNullField(() => Float, "The sum of the losses of the marked moves of the player's stand-in.")
  standInLoss!: number;
}

@ObjectType('Lesson', { description: 'Where a player went wrong, or what else decided the outcome.' })
export class LessonType {
  @NonNullField(() => VerdictEnum, 'The verdict.')
  verdict!: Verdict;

  @NullableField(
    () => ReviewedMoveType,
    "The player's marked move with the largest loss, or null if they made none.",
  )
  costliest!: ReviewedMoveType | null;

  @NonNullField(
    () => BalanceType,
    'The figures behind the verdict. For a match they are the means of its lost hands, or of all if none was lost.',
  )
  balance!: Balance;
}

@ObjectType('MatchLesson', { description: "A player's lesson from the hands of a match that have a review." })
export class MatchLessonType {
  @NonNullField(() => Int, 'The number of hands that `lesson` covers.')
  handsReviewed!: number;

  @NonNullField(
    () => [ID],
    'The hands that it does not cover yet, the lost ones first. Send `requestReview` for each.',
  )
  @ListLength(20)
  handsToReview!: string[];

  @NullableField(() => LessonType, 'The lesson, or null while no hand has a review.')
  lesson!: LessonType | null;

  @NullableField(() => ID, 'The hand in which `lesson.costliest` was made.')
  costliestHandId!: string | null;
}
