import { GaigelError } from '../common/errors';
import { Live } from '../transport/live';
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

/** For finished hands that the caller may see. */
export class Reviews {
  constructor(private readonly api: Api) {}

  /** Null unless it is stored. */
  async find(handId: string): Promise<Review | null> {
    return (await this.api.query(HandReviewDocument, { id: handId })).review;
  }

  /** Queues the hand, and does not wait. */
  request(handId: string): Promise<ReviewProgress> {
    return this.api.mutate(RequestReviewDocument, { handId });
  }

  /** It ends as soon as no review is under way. */
  follow(handId: string): Promise<Live<ReviewProgress>> {
    return new Live<ReviewProgress>((receive, signal) =>
      this.api.subscribe(ReviewUpdatesDocument, { variables: () => ({ handId }), receive, signal }),
    ).opened(this.api);
  }

  /** The stored review, or else it asks for one and waits. */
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

  /** With all cards open, from after a step of the replay. */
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
