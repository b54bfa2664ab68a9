import type { Selection } from '@gaigel/read-models';
import type { DocumentStore } from '@gaigel/store';
import { type Accuracy, accuracyOf } from './accuracy';
import { isCurrent, REVIEWS, type StoredReview } from './documents';

/** Reads the reviews that are done. */
export class StoredReviews {
  constructor(
    private readonly store: DocumentStore,
    private readonly readModels: DocumentStore,
  ) {}

  /** This does not check who may see the hand, so pass only an id that the archive gave the viewer. */
  async find(handId: string): Promise<StoredReview | null> {
    const review = await this.store.get(REVIEWS, handId);
    return review && isCurrent(review) ? review : null;
  }

  accuracyOf(selection: Selection): Promise<Accuracy> {
    return accuracyOf(this.store, this.readModels, selection);
  }
}
