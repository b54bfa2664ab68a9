import { join } from 'node:path';
import type { Settings } from '@gaigel/settings';
import { type DocumentStore, StoreUnavailableError } from '@gaigel/store';
import { Piscina } from 'piscina';
import { type Call, type Reply, valueOf } from './calls';

/** Piscina requires a limit. The callers have limits of their own, far below this one. */
const CALLS_AT_ONCE = 1_000_000;

/** A thread whose file exports `serveCalls`. It starts at the first call, and again after a crash. */
class ServiceThread {
  private readonly piscina: Piscina<Call, Reply>;
  private isClosed = false;

  /** `name` is one of the server's further entries in `apps/rspack.config.js`. */
  constructor(name: string, workerData: unknown) {
    this.piscina = new Piscina({
      workerData,
      filename: join(import.meta.dirname, `${name}.js`),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: Infinity,
      concurrentTasksPerWorker: CALLS_AT_ONCE,
      // With atomics, a thread that waits for calls would not hear from its database.
      atomics: 'disabled',
      execArgv: [],
      recordTiming: false,
    });
  }

  async call<Value>(call: Call): Promise<Value> {
    try {
      return valueOf((await this.piscina.run(call)) as Reply<Value>);
    } catch (error) {
      throw this.isClosed ? new StoreUnavailableError('The store is closed.') : error;
    }
  }

  /** Closes the thread's store, which every such thread serves under the name `store`, and ends the thread. */
  async close(): Promise<void> {
    this.isClosed = true;
    if (this.piscina.threads.length > 0)
      await this.piscina.run({ service: 'store', method: 'close', args: [] });
    await this.piscina.destroy();
  }
}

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
