import type { Settings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { ServiceThread } from './service-thread';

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
  const thread = new ServiceThread('writer', storage.dataDir);
  return new Proxy(store, {
    get(_, method: keyof DocumentStore) {
      if (WRITES.has(method)) return (...args: unknown[]) => thread.call({ service: 'store', method, args });
      if (method === 'close') return () => thread.close().finally(() => store.close());
      const member: unknown = Reflect.get(store, method);
      return typeof member === 'function' ? (member.bind(store) as unknown) : member;
    },
  });
}
