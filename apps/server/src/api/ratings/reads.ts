import { Ratings } from '@gaigel/read-models';
import type { ReadStorage } from '../../transport/reading/serve-reads';

export interface RatingReads {
  ratings: Ratings;
}

export function ratingReads({ readModels }: ReadStorage): RatingReads {
  return { ratings: new Ratings(readModels) };
}
