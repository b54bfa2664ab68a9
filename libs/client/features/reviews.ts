import { GaigelError, hasReason, isFailure } from '../common/errors';
import { sleep } from '../transport/delays';
import { followLatest, type Live } from '../transport/live';
import {
  CouldHaveWonDocument,
  type CouldHaveWonQuery,
  HandReviewDocument,
  type LessonFragment,
  MatchLessonDocument,
  type MatchLessonQuery,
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
export type Lesson = LessonFragment;
export type MatchLesson = MatchLessonQuery['finishedMatch']['lesson'];
export type OpenAnswer = CouldHaveWonQuery['couldHaveWon'];

export interface MatchLessonOptions {
  /** Hears the lesson so far, and the progress of the hand that is being reviewed. */
  onProgress?: (soFar: MatchLesson, progress: ReviewProgress) => void;
  /** Stops the requests for further hands. */
  signal?: AbortSignal;
}

/** A full queue names no time to wait, and one review takes about this long. */
const FULL_QUEUE_WAIT_MS = 5000;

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

  /** Returns the stored review. If there is none or it is outdated, it requests one and waits for it. */
  async get(
    handId: string,
    onProgress: (progress: ReviewProgress) => void = () => undefined,
  ): Promise<Review> {
    const stored = await this.find(handId);
    if (stored && !stored.isOutdated) return stored;
    onProgress(await this.request(handId));
    const progress = await this.follow(handId);
    onProgress(progress.value);
    progress.onChange(onProgress);
    const failure = await progress.ended;
    if (failure) throw failure;
    const review = await this.find(handId);
    if (review === null || review.isOutdated)
      throw new GaigelError('UNEXPECTED', 'The server could not review this hand.');
    return review;
  }

  /** Returns the seat's lesson from those hands of a finished match that have a review, and requests none. */
  async findMatchLesson(matchId: string, seat: number): Promise<MatchLesson> {
    return (await this.api.query(MatchLessonDocument, { id: matchId, seat })).lesson;
  }

  /** Returns the seat's lesson from all hands. It has them reviewed one at a time, and waits whenever a limit says so. */
  async getMatchLesson(
    matchId: string,
    seat: number,
    { onProgress, signal = new AbortController().signal }: MatchLessonOptions = {},
  ): Promise<MatchLesson> {
    for (;;) {
      const soFar = await this.findMatchLesson(matchId, seat);
      const [next] = soFar.handsToReview;
      if (next === undefined) return soFar;
      signal.throwIfAborted();
      onProgress?.(soFar, { state: 'none', share: 0, ahead: 0 });
      try {
        await this.get(next, (progress) => onProgress?.(soFar, progress));
      } catch (error) {
        const isQueueFull = hasReason(
          error,
          'REVIEW_QUEUE_FULL',
          'TOO_MANY_REVIEWS',
          'TOO_MANY_REVIEWS_FROM_ADDRESS',
        );
        if (!isQueueFull && !isFailure(error, 'RATE_LIMITED')) throw error;
        await sleep((error as GaigelError).retryAfterMs ?? FULL_QUEUE_WAIT_MS, signal);
      }
    }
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
