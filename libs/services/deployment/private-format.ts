import type { Collection, DocumentStore } from '@gaigel/store';
import { upcastStore } from './private-upcast';

/**
 * Of what cannot be derived from the log: accounts, typed text, keys and reviews. A release that reshapes any of
 * them raises this and `BACKUP_FORMAT`, and adds its step to `private-upcast.ts`.
 */
export const PRIVATE_FORMAT = 2;

export const FORMATS: Collection<{ _id: 'private'; format: number }> = {
  name: 'formats',
  scope: 'private',
  indexes: [],
};

/** Migrates an older store, marks it, and refuses one that a later release has migrated. */
export async function checkPrivateFormat(store: DocumentStore): Promise<void> {
  await store.prepare([FORMATS]);
  const mark = await store.get(FORMATS, 'private');
  if (!mark || mark.format < PRIVATE_FORMAT) {
    await upcastStore(store);
    const document = { _id: 'private', format: PRIVATE_FORMAT };
    await store.commit([{ kind: 'put', collection: FORMATS, document }]);
  } else if (mark.format > PRIVATE_FORMAT) {
    throw new Error(`The database has format ${mark.format}, which only a later release can open.`);
  }
}
