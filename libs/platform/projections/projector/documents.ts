import type { Collection, DocumentStore } from '@gaigel/store';
import type { StoredCheckpoint } from '../consumer/checkpoint';

export const CHECKPOINT_ID = 'read-models';

const MAX_COUNTED_PARKED = 1000;

export interface CheckpointDocument extends StoredCheckpoint {
  _id: typeof CHECKPOINT_ID;
  format: number;
  openStreams: number;
  /** In each partition, the first commit that the stored open streams lack, or else the position. */
  refoldFrom: number[];
  /** This is set while the documents already show part of the next batch; see `Batch.applyInParts`. */
  erasing?: true;
}

export const CHECKPOINTS: Collection<CheckpointDocument> = {
  name: 'checkpoints',
  scope: 'public',
  indexes: [],
};

/** An open stream's state, under the stream's name. */
export interface StoredStream {
  _id: string;
  /** The last commit that the state includes. It is null if the stream is to be refolded from its first. */
  commitId: string | null;
  /** Only a deferred stream has this. Its commits from this offset on are not in the state. */
  resumeAt?: number;
}

/** It is private, because the state of an open stream may hold secrets. */
export const OPEN_STREAMS: Collection<StoredStream> = {
  name: 'projector_streams',
  scope: 'private',
  indexes: [],
};

/** A stream of which nothing is projected from this version on. The id is the stream's name. */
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

export interface ProjectionStatus {
  /** The next offset to project in each partition. The list is empty before the first batch. */
  offsets: number[];
  parkedStreams: number;
}

export async function projectionStatus(store: DocumentStore): Promise<ProjectionStatus> {
  const [checkpoint, parked] = await Promise.all([
    store.get(CHECKPOINTS, CHECKPOINT_ID),
    store.find(PARKED_STREAMS, { limit: MAX_COUNTED_PARKED }),
  ]);
  return { offsets: checkpoint?.position.offsets ?? [], parkedStreams: parked.length };
}
