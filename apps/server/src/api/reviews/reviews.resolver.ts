import { AccessLog } from '@gaigel/accounts';
import type { Answer } from '@gaigel/bots';
import { type ArchivedHand, selectionOf } from '@gaigel/read-models';
import { unlessRefused } from '@gaigel/refusal';
import { type Accuracy, type ReviewProgress, Reviews } from '@gaigel/reviews';
import type { Feed } from '@gaigel/streams';
import {
  Args,
  Context,
  ID,
  Int,
  Mutation,
  Parent,
  Query,
  ResolveField,
  Resolver,
  Subscription,
} from '@nestjs/graphql';
import { ViewerId } from '../../transport/graphql/caller';
import { resultOf } from '../../transport/graphql/failures';
import { Cost, COSTS } from '../../transport/graphql/field-limits';
import { Limits } from '../../transport/limits/limits';
import { perCaller, Rate } from '../../transport/limits/mutation-rates';
import { holderOf, type Sender } from '../../transport/limits/sender';
import { Reads } from '../../transport/reading/reader';
import { FinishedHand } from '../archive/archive.types';
import { requireHand } from '../archive/find-hand';
import { excludingErased } from '../archive/without-erased';
import { QuotaHolders } from '../players/quota-holders';
import { FILTER_ARG, filterOf, StatisticsFilterInput } from '../statistics/filter.input';
import { AccuracyType, OpenAnswerType, ReviewProgressType } from './answers.types';
import type { ReviewReads } from './reads';
import { ReviewType } from './review.types';
import { showReview } from './show-review';

const ACCURACY_COST = 10_000;
const HAND_ID_ARG = { type: () => ID, description: 'A finished hand that the caller may see.' };
const RequestReviewResult = resultOf('RequestReviewResult', ReviewProgressType);

@Resolver(() => FinishedHand)
export class ReviewsResolver {
  constructor(
    private readonly reviews: Reviews,
    private readonly accessLog: AccessLog,
    private readonly limits: Limits,
    private readonly quotaHolders: QuotaHolders,
  ) {}

  @Mutation(() => RequestReviewResult, {
    description:
      'Queue a hand for its review. It needs no token, and is safe to repeat. A full queue, or too many waiting hands of one player or address, give `LIMIT_EXCEEDED`.',
  })
  @Rate(perCaller('reviews', 'reviews'))
  async requestReview(
    @Reads() reads: ReviewReads,
    @Context() { address }: Sender,
    @ViewerId() viewerId: string | null,
    @Args('handId', HAND_ID_ARG) handId: string,
  ): Promise<ReviewProgress> {
    const hand = await requireHand(reads.archive, handId, viewerId);
    return this.reviews.request(hand, this.quotaHolders.askerOf(address, viewerId));
  }

  @Subscription(() => ReviewProgressType, {
    description:
      'The progress of a review, now and after each change. The subscription completes unless the review is under way.',
    resolve: (progress: ReviewProgress) => progress,
  })
  async reviewProgress(
    @Reads() reads: ReviewReads,
    @ViewerId() viewerId: string | null,
    @Args('handId', HAND_ID_ARG) handId: string,
  ): Promise<Feed<ReviewProgress>> {
    return this.reviews.follow(await requireHand(reads.archive, handId, viewerId));
  }

  @ResolveField(() => ReviewType, {
    nullable: true,
    description: "The hand's review, or null until `requestReview` has been served.",
  })
  @Cost(COSTS.databaseRead)
  async review(@Reads() reads: ReviewReads, @Parent() hand: ArchivedHand): Promise<ReviewType | null> {
    const review = await reads.reviews.find(hand.id);
    return review && showReview(review);
  }

  @Query(() => OpenAnswerType, {
    description: "Whether a seat's side could still have won a finished hand, with all cards open.",
  })
  async couldHaveWon(
    @Reads() reads: ReviewReads,
    @Context() sender: Sender,
    @ViewerId() viewerId: string | null,
    @Args('handId', HAND_ID_ARG) handId: string,
    @Args('seat', { type: () => Int, description: 'The seat whose side the question is about.' })
    seat: number,
    @Args('step', {
      type: () => Int,
      description:
        "The step of the replay after which the search starts. It must come before the hand's last move.",
    })
    step: number,
  ): Promise<Answer> {
    unlessRefused(await this.limits.rate('questions', 'questions').take(holderOf(sender).key));
    return this.reviews.couldHaveWon(await requireHand(reads.archive, handId, viewerId), seat, step);
  }

  @Query(() => AccuracyType, {
    description:
      "How well a player has played, by the reviews. It covers the same hands as `playerReport`, but never a stand-in's moves, whatever `includeStandIns` says.",
  })
  @Cost(ACCURACY_COST)
  playerAccuracy(
    @Reads() reads: ReviewReads,
    @ViewerId() viewerId: string | null,
    @Args('playerId', {
      type: () => ID,
      description: "The player's id. An unknown or erased player has no hands.",
    })
    playerId: string,
    @Args('filter', FILTER_ARG) filter?: StatisticsFilterInput | null,
  ): Promise<Accuracy> {
    const player = excludingErased({ playerId }, this.accessLog);
    const wanted = excludingErased(filterOf(filter), this.accessLog);
    return reads.reviews.accuracyOf(selectionOf(player.playerId, viewerId, wanted));
  }
}
