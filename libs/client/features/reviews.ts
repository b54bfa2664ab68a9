import { GaigelError } from '../common/errors';
import { followLatest, type Live } from '../transport/live';
import {
  CouldHaveWonDocument,
  type CouldHaveWonQuery,
  HandReviewDocument,
  PlayerAccuracyDocument,
  type PlayerAccuracyQuery,
  type PlayerAccuracyQueryVariables,
  RequestReviewDocument,
  type ReviewFragment,
  type ReviewProgressFragment,
  ReviewUpdatesDocument,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';

export type Review = ReviewFragment;
export type ReviewProgress = ReviewProgressFragment;
export type OpenAnswer = CouldHaveWonQuery['couldHaveWon'];

/** Requests and reads reviews of the finished hands that the caller may see. */
export class Reviews {
  constructor(private readonly api: Api) {}

  /** Returns the hand's stored review, or null if it has none. */
  async find(handId: string): Promise<Review | null> {
    return (await this.api.query(HandReviewDocument, { id: handId })).review;
  }

  /** Queues the hand for review, and does not wait for the result. */
  request(handId: string): Promise<ReviewProgress> {
    return this.api.mutate(RequestReviewDocument, { handId });
  }

  /** Follows the progress of a review. The subscription ends as soon as no review is under way. */
  follow(handId: string): Promise<Live<ReviewProgress>> {
    return followLatest(this.api, ReviewUpdatesDocument, { handId });
  }

  /** Returns the stored review. If there is none, it requests one and waits for it. */
  async get(
    handId: string,
    onProgress: (progress: ReviewProgress) => void = () => undefined,
  ): Promise<Review> {
    const stored = await this.find(handId);
    if (stored) return stored;
    onProgress(await this.request(handId));
    const progress = await this.follow(handId);
    onProgress(progress.value);
    progress.onChange(onProgress);
    const failure = await progress.ended;
    if (failure) throw failure;
    const review = await this.find(handId);
    if (review === null) throw new GaigelError('UNEXPECTED', 'The server could not review this hand.');
    return review;
  }

  /** Asks whether the seat could have won from this step of the replay, with all cards open. */
  couldHaveWon(handId: string, where: { seat: number; step: number }): Promise<OpenAnswer> {
    return this.api.query(CouldHaveWonDocument, { handId, ...where });
  }

  accuracyOf(
    playerId: string,
    options: Omit<PlayerAccuracyQueryVariables, 'playerId'> = {},
  ): Promise<PlayerAccuracyQuery['playerAccuracy']> {
    return this.api.query(PlayerAccuracyDocument, { ...options, playerId });
  }
}
