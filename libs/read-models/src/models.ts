import type { AnyCollection } from '@gaigel/store';
import { handsModel } from './hands/fold';
import { matchesModel } from './matches/fold';
import { statisticsModel } from './statistics/fold';
import { ratingsModel } from './ratings/documents';
import type { ReadModel } from './read-model';
import { tournamentsModel } from './tournaments/fold';

/** Raise it whenever the same log would give other documents, the projector's own included. */
export const PROJECTION_FORMAT = 4;

export const MODELS: ReadModel[] = [
  handsModel,
  matchesModel,
  statisticsModel,
  ratingsModel,
  tournamentsModel,
];

export const MODEL_COLLECTIONS: AnyCollection[] = MODELS.flatMap(({ collections }) => collections);
