import type { DocumentStore } from './document-store';

export type StoreReader = Pick<DocumentStore, 'find' | 'get'>;

/** Reads a store that must not be written to: a collection that was never prepared is empty, as on MongoDB. */
export function withoutPreparing(store: DocumentStore): StoreReader {
  const unlessUnprepared = <Result>(reading: Promise<Result>, otherwise: Result): Promise<Result> =>
    reading.catch((error: unknown) => {
      if ((error as Error).message.startsWith('no such table')) return otherwise;
      throw error;
    });
  return {
    find: (collection, query) => unlessUnprepared(store.find(collection, query), []),
    get: (collection, id) => unlessUnprepared(store.get(collection, id), null),
  };
}
