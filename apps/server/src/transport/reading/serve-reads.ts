import { ReadModelStore } from '@gaigel/read-models';
import { type DocumentStore, openMongoStore, openSqliteStore } from '@gaigel/store';
import { type Call, type Reply, serveCalls } from '../../core/threads/calls';
import { pack } from './parcels';
import type { ReaderSetup } from './reader-process';

/** What a feature's read services are built on, in the reader's process. */
export interface ReadStorage extends Omit<ReaderSetup, 'storage'> {
  store: DocumentStore;
  readModels: ReadModelStore;
}

/**
 * Answers the server's calls in the reader's process. Each feature gives an object of named services.
 * Their methods must take and give plain data, because they are called from another process.
 */
export function serveReads(
  { storage, ...setup }: ReaderSetup,
  features: ((storage: ReadStorage) => object)[],
): (call: Call) => Promise<Reply> {
  return serveCalls(async () => {
    const store = await (storage.kind === 'cluster'
      ? openMongoStore(storage.mongoUrl)
      : openSqliteStore(storage.dataDir));
    const opened = { ...setup, store, readModels: new ReadModelStore(store) };
    return Object.fromEntries(features.flatMap((servicesOn) => Object.entries(servicesOn(opened))));
  }, pack);
}
