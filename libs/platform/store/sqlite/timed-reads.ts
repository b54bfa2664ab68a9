import { once } from 'node:events';
import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { throwIfCorrupt } from '@gaigel/damage';
import { type Database, DRIVER, withCode } from '@gaigel/sqlite';
import { DECOMPRESS } from './compression';

/** The driver cannot interrupt a statement, so a timed one calls this SQL function for each row. */
export const IN_TIME = 'in_time';

const MAX_BLOCK_MS = 25;
/**
 * This is more than the reads that the server lets one address run at once, so that one address cannot take all
 * threads.
 */
const MAX_THREADS = 12;
const THREAD_POLL_MS = 10;

/**
 * The thread's code is text, because a bundle has no file to start a thread from. It answers null when its time is
 * up.
 */
const THREAD = `
  const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');
  const { driver, file, sql, parameters, deadline } = workerData;
  const { DatabaseSync } = process.getBuiltinModule('node:module').createRequire(driver)(driver);
  const database = new DatabaseSync(file, { readOnly: true, timeout: 5000 });
  const late = new Error();
  database.function('${IN_TIME}', () => {
    if (performance.timeOrigin + performance.now() >= deadline) throw late;
    return 1;
  });
  const { inflateSync } = process.getBuiltinModule('node:zlib');
  let last;
  database.function('${DECOMPRESS}', { deterministic: true }, (bytes, dictionary) => {
    if (!last || Buffer.compare(last.bytes, bytes) !== 0) last = { bytes, json: inflateSync(bytes, { dictionary }).toString() };
    return last.json;
  });
  try {
    const rows = database.prepare(sql, { returnArrays: true }).all(...parameters);
    parentPort.postMessage(rows.map(([value]) => value));
  } catch (error) {
    if (error.code?.startsWith('Z_')) error.code = 'SQLITE_CORRUPT';
    if (error !== late) throw Object.assign(new Error(error.message), error);
    parentPort.postMessage(null);
  } finally {
    database.close();
  }
`;

class ReadTimeoutError extends Error {}

/**
 * Runs reads under a time limit. Most finish at once; the rest start again in a thread, so that the event loop stays
 * free.
 */
export class TimedReads {
  private blockEndsAt = Infinity;
  private threads = 0;

  constructor(private readonly database: Database) {
    database.function(IN_TIME, {}, () => {
      if (performance.now() >= this.blockEndsAt) throw new ReadTimeoutError();
      return 1;
    });
  }

  /** Reads on this thread, or returns null if that would block the event loop for too long. */
  inline(read: () => string[], timeoutMs: number): string[] | null {
    this.blockEndsAt = performance.now() + Math.min(timeoutMs, MAX_BLOCK_MS);
    try {
      return read();
    } catch (error) {
      if (error instanceof ReadTimeoutError) return null;
      throw error;
    } finally {
      this.blockEndsAt = Infinity;
    }
  }

  /** Reads in a thread, or returns null at the deadline, which is on the clock of `performance.now`. */
  async inThread(
    statement: { sql: string; parameters: string[] },
    deadline: number,
  ): Promise<string[] | null> {
    while (this.threads >= MAX_THREADS && performance.now() < deadline) await sleep(THREAD_POLL_MS);
    if (performance.now() >= deadline) return null;
    this.threads += 1;
    try {
      const driver = createRequire(`${import.meta.dirname}/`).resolve(DRIVER);
      const workerData = {
        ...statement,
        driver,
        file: this.database.name,
        deadline: performance.timeOrigin + deadline,
      };
      const thread = new Worker(THREAD, { eval: true, workerData, execArgv: [] });
      const [rows] = (await once(thread, 'message')) as [string[] | null];
      return rows && Array.from(rows);
    } catch (thrown) {
      const error = withCode(thrown);
      throwIfCorrupt(error, this.database.name);
      throw error;
    } finally {
      this.threads -= 1;
    }
  }
}
