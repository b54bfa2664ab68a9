import { HANDS_FOR_ACCURACY } from '@gaigel/reviews';
import { Float, Int, ObjectType } from '@nestjs/graphql';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { SeatedMoveType } from './review.types';

const ReviewStateEnum = enumOf('ReviewState', 'How far a review is.', {
  none: 'Nobody has asked, or only an older reviewer has answered.',
  queued: 'It waits.',
  running: 'A node is at work on it.',
  done: '`FinishedHand.review` has it.',
  failed: 'It could not be made. Asking again tries again.',
});

@ObjectType('ReviewProgress', { description: 'How far the review of a hand is.' })
export class ReviewProgressType {
  @NonNullField(() => ReviewStateEnum, 'Its stage.')
  state!: string;

  @NonNullField(() => Float, 'How much is done, from 0 to 1.')
  share!: number;

  @NonNullField(() => Int, 'How many hands are before it in the queue.')
  ahead!: number;
}

const OpenVerdictEnum = enumOf('OpenVerdict', 'What a search with open cards has found.', {
  forcedWin: 'Exact: the side wins, whatever the others do.',
  forcedLoss: 'Exact: the others can stop it, whatever it does.',
  unsettled: 'There were too many positions, so `chance` is an estimate.',
});

@ObjectType('OpenAnswer', {
  description: "Whether a side can win, with all cards and the talon's order open.",
})
export class OpenAnswerType {
  @NonNullField(() => OpenVerdictEnum, 'Whether the answer is exact.')
  verdict!: string;

  @NonNullField(() => Float, "1 or 0 if it is, and else the review's chance at that step.")
  chance!: number;

  @NonNullField(
    () => [SeatedMoveType],
    'One way for it to go. If `unsettled`, one that beats club players, or empty if none was found.',
  )
  line!: SeatedMoveType[];
}

@ObjectType('Accuracy', {
  description: `Over the reviewed ones among a player's latest ${HANDS_FOR_ACCURACY} hands that pass the filter.`,
})
export class AccuracyType {
  @NullableField(() => Float, 'As `SeatReview.accuracy`, over all these decisions. Null without any.')
  value!: number | null;

  @NonNullField(() => Int, 'The reviewed hands in which the player had a decision.')
  hands!: number;

  @NonNullField(() => Int, 'The decisions.')
  decisions!: number;

  @NonNullField(
    () => Int,
    `How many of the latest hands were searched for reviews: at most ${HANDS_FOR_ACCURACY}.`,
  )
  handsSearched!: number;

  @NonNullField(() => Boolean, 'Whether older hands pass the filter too. `filter.until` reaches them.')
  hasOlderHands!: boolean;
}
