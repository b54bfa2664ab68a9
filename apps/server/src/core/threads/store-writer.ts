import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Settings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { SMALL_YOUNG_HEAP } from '../tune-heap';
import { RemoteServices } from './remote-services';

const WRITES = new Set<string | symbol>(['commit', 'purge', 'drop'] satisfies (keyof DocumentStore)[]);

/**
 * SQLite writes and syncs in the thread that calls it, and a purge rewrites whole tables. So on SQLite the server's
 * writes go to a thread with a connection of its own. MongoDB's driver waits without blocking.
 */
export function withWriterThread(
  store: DocumentStore,
  { storage }: Pick<Settings, 'storage'>,
): DocumentStore {
  if (storage.kind === 'cluster') return store;
  const thread = new RemoteServices(
    'writer',
    () =>
      new Worker(join(import.meta.dirname, 'writer.js'), {
        workerData: storage.dataDir,
        execArgv: [],
        resourceLimits: SMALL_YOUNG_HEAP,
      }),
  );
  return new Proxy(store, {
    get(_, method: keyof DocumentStore) {
      if (WRITES.has(method)) return (...args: unknown[]) => thread.call({ service: 'store', method, args });
      if (method === 'close')
        return () => thread.close({ service: 'store', method, args: [] }).finally(() => store.close());
      const member: unknown = Reflect.get(store, method);
      return typeof member === 'function' ? (member.bind(store) as unknown) : member;
    },
  });
}
