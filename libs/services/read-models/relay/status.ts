import type { DocumentStore } from '@gaigel/store';
import { RELAY_CHECKPOINT_ID, RELAY_CHECKPOINTS } from './documents';

/** By partition, the next offset to relay. Empty before the first batch. */
export async function relayedUpTo(store: DocumentStore): Promise<number[]> {
  return (await store.get(RELAY_CHECKPOINTS, RELAY_CHECKPOINT_ID))?.position.offsets ?? [];
}
