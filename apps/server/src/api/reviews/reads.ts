import { StoredReviews } from '@gaigel/reviews';
import type { ReadStorage } from '../../transport/reading/serve-reads';
import type { ArchiveReads } from '../archive/reads';

export interface ReviewReads extends ArchiveReads {
  reviews: StoredReviews;
}

export function reviewReads({ store, readModels }: ReadStorage): Omit<ReviewReads, keyof ArchiveReads> {
  return { reviews: new StoredReviews(store, readModels) };
}
