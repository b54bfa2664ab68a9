import type { DocumentStore } from '@gaigel/store';
import { CHECKPOINT_ID, CHECKPOINTS, PARKED_STREAMS } from './documents';

const MAX_COUNTED = 1000;

export interface ProjectionStatus {
  /** By partition, the next offset to project. Empty before the first batch. */
  offsets: number[];
  parkedStreams: number;
}

export async function projectionStatus(store: DocumentStore): Promise<ProjectionStatus> {
  const [checkpoint, parked] = await Promise.all([
    store.get(CHECKPOINTS, CHECKPOINT_ID),
    store.find(PARKED_STREAMS, { limit: MAX_COUNTED }),
  ]);
  return { offsets: checkpoint?.position.offsets ?? [], parkedStreams: parked.length };
}
