import type { Checkpoint } from '@gaigel/event-log';
import type { AnyCollection, Collection } from '@gaigel/store';
import type { Tournament } from '@gaigel/tournaments';
import type { TableState } from '@gaigel/read-models';

export const CHECKPOINT_ID = 'read-models';

export interface CheckpointDocument {
  _id: typeof CHECKPOINT_ID;
  format: number;
  /** New with every batch; the compare-and-set is on this. */
  batchId: string;
  position: Checkpoint;
  openStreams: number;
  /** The documents already show part of an erasure or a removal that lies beyond the position. */
  erasing?: true;
}

export const CHECKPOINTS: Collection<CheckpointDocument> = {
  name: 'checkpoints',
  scope: 'public',
  indexes: [],
};

/** Under the stream's name. */
export interface StreamDocument {
  _id: string;
  commitId: string;
  /** Holds hidden cards. Missing if the stream is parked, or no table. */
  table?: TableState;
  /** Holds the seed of the next draw. */
  tournament?: Tournament;
  /** On a player's stream. It is kept for good, since a hand of theirs may yet come from another partition. */
  erased?: true;
}

export const OPEN_STREAMS: Collection<StreamDocument> = {
  name: 'projector_streams',
  scope: 'private',
  indexes: [],
};

/** Under the stream's name. Nothing of it is projected from this version on. */
export interface ParkedDocument {
  _id: string;
  version: number;
  reason: string;
}

export const PARKED_STREAMS: Collection<ParkedDocument> = {
  name: 'projector_parked',
  scope: 'private',
  indexes: [],
};

export const PROJECTOR_COLLECTIONS: AnyCollection[] = [CHECKPOINTS, OPEN_STREAMS, PARKED_STREAMS];
