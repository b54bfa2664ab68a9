import { join } from 'node:path';
import { StoreUnavailableError } from '@gaigel/store';
import { Piscina } from 'piscina';
import { type Call, type Reply, valueOf } from './calls';

/** Piscina wants a number. The callers have limits of their own, far below it. */
const CALLS_AT_ONCE = 1_000_000;

/** A thread whose file exports `serveCalls`. It starts at the first call, and again after a crash. */
export class ServiceThread {
  private readonly piscina: Piscina<Call, Reply>;
  private isClosed = false;

  /** The name is that of one of the server's further entries in the build. */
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

  /** Every such thread has a service named `store`. */
  async close(): Promise<void> {
    this.isClosed = true;
    if (this.piscina.threads.length > 0)
      await this.piscina.run({ service: 'store', method: 'close', args: [] });
    await this.piscina.destroy();
  }
}
