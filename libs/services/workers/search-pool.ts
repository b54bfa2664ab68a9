import { join } from 'node:path';
import { type PoolOptions, WorkerPool } from '@gaigel/worker-pool';
import type { JOBS } from './jobs';

/** The pool for the bots' search. Every app is built into a folder beside the server's, which has the jobs. */
export class SearchPool extends WorkerPool<typeof JOBS> {
  constructor(threads: number, options: Partial<PoolOptions> = {}) {
    super({ file: join(import.meta.dirname, '../server/jobs.js'), threads, ...options });
  }
}
