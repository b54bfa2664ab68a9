import type { Collection, DocumentStore, StoredDocument } from '@gaigel/store';

/** This collection holds a document for as long as a restore is unfinished. */
export const RESTORES: Collection<StoredDocument> = {
  name: 'unfinished_restore',
  scope: 'private',
  indexes: [],
};

export const START_AFRESH =
  'Use a new GAIGEL_DATA_DIR, or on Kafka and MongoDB a new topic prefix and database.';

/** Refuses half-restored storage. Half a log would look like a whole one, and play would go on from there. */
export async function refuseUnfinishedRestore(store: DocumentStore): Promise<void> {
  await store.prepare([RESTORES]);
  if ((await store.find(RESTORES, { limit: 1 })).length > 0)
    throw new Error(
      `A restore into this storage has not finished. If it was cut off, restore again. ${START_AFRESH}`,
    );
}
