import type { AnyCollection } from '@gaigel/store';
import { COMMIT_FORMAT } from '@gaigel/upcasters';
import type { ReadModel } from '../common/read-model';
import { explorerModel } from '../explorer/fold';
import { handsModel } from '../hands/fold';
import { importsModel } from '../imports/documents';
import { matchesModel } from '../matches/fold';
import { ratingsModel } from '../ratings/documents';
import { statisticsModel } from '../statistics/fold';
import { tournamentsModel } from '../tournaments/fold';

/** Raise it whenever the same log would give other documents, the projector's own included. */
const MODEL_CHANGES = 0;

/** An upcaster changes what the log says, so it raises this too. Older read models rebuild themselves. */
export const PROJECTION_FORMAT = COMMIT_FORMAT + MODEL_CHANGES;

export const MODELS: ReadModel[] = [
  handsModel,
  importsModel,
  matchesModel,
  statisticsModel,
  explorerModel,
  ratingsModel,
  tournamentsModel,
];

export const MODEL_COLLECTIONS: AnyCollection[] = MODELS.flatMap(({ collections }) => collections);
