import { isGoodMove } from '@gaigel/bots';
import { type ArchivedMatch, Matches, type Selection } from '@gaigel/read-models';
import type { DocumentStore } from '@gaigel/store';
import { type Accuracy, accuracyOf } from './accuracy';
import { REVIEWS, type StoredReview } from './documents';
import { type MatchLesson, matchLessonOf } from './match-lesson';

/** Reads the reviews that are done. */
export class StoredReviews {
  constructor(
    private readonly store: DocumentStore,
    private readonly readModels: DocumentStore,
  ) {}

  /** This does not check who may see the hand, so pass only an id that the archive gave the viewer. */
  async find(handId: string): Promise<StoredReview | null> {
    const review = await this.store.get(REVIEWS, handId);
    return review?.version === 1 ? upcast(review) : review;
  }

  matchLessonOf(match: ArchivedMatch, viewerId: string | null, seat: number): Promise<MatchLesson> {
    return matchLessonOf(this.store, new Matches(this.readModels), match, viewerId, seat);
  }

  accuracyOf(selection: Selection): Promise<Accuracy> {
    return accuracyOf(this.store, this.readModels, selection);
  }
}

/** Version 1 measured neither reasons nor luck, and kept no follow-ups. */
function upcast(review: StoredReview): StoredReview {
  const moves = review.moves.map(({ decision, ...made }) => {
    if (decision === null) return { ...made, beforeDraw: null, decision };
    const best = decision.alternatives.find(({ isAdvised }) => isAdvised)!.chance;
    const alternatives = decision.alternatives.map((each) => ({
      ...each,
      followUp: [],
      isGood: isGoodMove(best - each.chance, decision),
    }));
    return { ...made, beforeDraw: null, decision: { ...decision, alternatives, reason: null } };
  });
  return { ...review, moves, seats: review.seats.map((seat) => ({ ...seat, lesson: null })) };
}
