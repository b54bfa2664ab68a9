import { HANDS_FOR_ACCURACY } from '@gaigel/reviews';
import { Float, Int, ObjectType } from '@nestjs/graphql';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { SeatedMoveType } from './move.types';

const ReviewStateEnum = enumOf('ReviewState', 'The stage that a review has reached.', {
  none: 'Nobody has requested a review, or there is only one from an older version of the reviewer.',
  queued: 'The hand waits in the queue.',
  running: 'A node is reviewing the hand.',
  done: 'The review is ready in `FinishedHand.review`.',
  failed: 'The review failed. Requesting it again starts another attempt.',
});

@ObjectType('ReviewProgress', { description: "The progress of a hand's review." })
export class ReviewProgressType {
  @NonNullField(() => ReviewStateEnum, 'The stage that the review has reached.')
  state!: string;

  @NonNullField(() => Float, 'The share of the review that is done, from 0 to 1.')
  share!: number;

  @NonNullField(() => Int, 'The number of hands before this one in the queue.')
  ahead!: number;
}

const OpenVerdictEnum = enumOf('OpenVerdict', 'What a search with open cards has found.', {
  forcedWin: 'The search proved that the side wins, whatever the others do.',
  forcedLoss: 'The search proved that the others can stop the side, whatever it does.',
  unsettled: 'There were too many positions, so `chance` is an estimate.',
});

@ObjectType('OpenAnswer', {
  description: "Whether a side can win, with all cards and the talon's order open.",
})
export class OpenAnswerType {
  @NonNullField(() => OpenVerdictEnum, 'Whether the answer is exact.')
  verdict!: string;

  @NonNullField(
    () => Float,
    "The chance of winning: 1 or 0 if the verdict is exact, and otherwise the review's estimate at that step.",
  )
  chance!: number;

  @NonNullField(
    () => [SeatedMoveType],
    'One line of play that shows the verdict. If that is `unsettled`, it is a line that beats club players, or empty if none was found.',
  )
  line!: SeatedMoveType[];
}

@ObjectType('Accuracy', {
  description: `A player's accuracy over the reviewed hands among their latest ${HANDS_FOR_ACCURACY} that pass the filter.`,
})
export class AccuracyType {
  @NullableField(
    () => Float,
    'The accuracy as in `SeatReview.accuracy`, over all these decisions, or null if there are none.',
  )
  value!: number | null;

  @NonNullField(() => Int, 'The number of reviewed hands in which the player had a decision.')
  hands!: number;

  @NonNullField(() => Int, "The number of the player's decisions in those hands.")
  decisions!: number;

  @NonNullField(
    () => Int,
    `How many of the latest hands were searched for reviews: at most ${HANDS_FOR_ACCURACY}.`,
  )
  handsSearched!: number;

  @NonNullField(() => Boolean, 'Whether older hands pass the filter too. `filter.until` reaches them.')
  hasOlderHands!: boolean;
}
