import type { Checkpoint } from '@gaigel/event-log';
import { CHECKPOINT_ID, CHECKPOINTS, inGeneration, POINTER_ID, POINTERS } from '@gaigel/projections';
import type { DocumentStore, StoreReader } from '@gaigel/store';
import { RATING_CHECKPOINT_ID, RATING_CHECKPOINTS } from '../ratings/documents';
import { RELAY_CHECKPOINT_ID, RELAY_CHECKPOINTS } from '../outbox/documents';

/** How far projector and relay have read the log, and the rater the ratings sequence. It writes nothing. */
export async function readPositions(
  store: StoreReader,
): Promise<Record<'projector' | 'relay' | 'rater', Checkpoint | null>> {
  const number = (await store.get(POINTERS, POINTER_ID))?.serving.number ?? 0;
  const [projector, relay, rater] = await Promise.all([
    store.get(inGeneration(CHECKPOINTS, number), CHECKPOINT_ID),
    store.get(RELAY_CHECKPOINTS, RELAY_CHECKPOINT_ID),
    store.get(inGeneration(RATING_CHECKPOINTS, number), RATING_CHECKPOINT_ID),
  ]);
  return {
    projector: projector?.position ?? null,
    relay: relay?.position ?? null,
    rater: rater?.position ?? null,
  };
}

/**
 * Removes the relay's checkpoint, so that the next relay reads the whole log, and sends every result and rated match
 * again.
 */
export async function rewindRelay(store: DocumentStore): Promise<void> {
  await store.prepare([RELAY_CHECKPOINTS]);
  await store.commit([{ kind: 'remove', collection: RELAY_CHECKPOINTS, where: {} }]);
}

/** The next offset to relay in each partition. The list is empty before the first batch. */
export async function relayedUpTo(store: DocumentStore): Promise<number[]> {
  return (await store.get(RELAY_CHECKPOINTS, RELAY_CHECKPOINT_ID))?.position.offsets ?? [];
}
