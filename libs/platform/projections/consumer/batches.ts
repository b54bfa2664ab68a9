import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EventLog, LogRecord } from '@gaigel/event-log';

export const BATCH_SIZE = 5000;
/** A single record can be large, so a count of records alone would not bound the memory. */
export const BATCH_CHARACTERS = 2_000_000;
/** A transaction costs far more than a record, so a batch that is not full waits this long for more. */
const LINGER_MS = 100;
/** Each batch rewrites every total that it touches, so under load fewer batches save much. */
export const BUSY_LINGER_MS = 750;
const LINGER_MS_PER_RECORD = 1;
/** A fetch costs far more than a record too, so the follower fetches only this often while a batch waits for more. */
const FETCHES_PER_LINGER = 4;
/** A follower that hands over less than this has reached the end of the log. */
const BACKLOG = { records: 500, characters: 250_000 };

function isBacklog(records: LogRecord[]): boolean {
  const characters = records.reduce((sum, { value }) => sum + value.length, 0);
  return records.length >= BACKLOG.records || characters >= BACKLOG.characters;
}

/** The number of leading records that make a full batch, or null if all of them together are too few. */
function fullBatchLength(records: LogRecord[]): number | null {
  let characters = 0;
  for (const [index, { value }] of records.entries()) {
    characters += value.length;
    if (index + 1 === BATCH_SIZE || characters >= BATCH_CHARACTERS) return index + 1;
  }
  return null;
}

/**
 * Yields the log in batches from the given offsets on, until the signal aborts. The next batch is fetched while the
 * last is being stored, but no more than that. The longer a batch is, the longer the next lingers, up to the limit.
 */
export async function* batchesOf(
  log: EventLog,
  from: readonly number[],
  signal: AbortSignal,
  maxLingerMs = LINGER_MS,
): AsyncGenerator<LogRecord[]> {
  let waiting: LogRecord[] = [];
  let waitingSince = 0;
  let lingerMs = LINGER_MS;
  const closing = new AbortController();
  const queue = new EventEmitter();
  const following = log.follow(from, async (records) => {
    const untilClosed = { signal: closing.signal };
    try {
      while (fullBatchLength(waiting) !== null) await once(queue, 'room', untilClosed);
      if (waiting.length === 0) waitingSince = performance.now();
      waiting = waiting.concat(records);
      queue.emit('records');
      if (!isBacklog(records)) await sleep(lingerMs / FETCHES_PER_LINGER, undefined, untilClosed);
    } catch (error) {
      if (!closing.signal.aborted) throw error;
    }
  });
  try {
    for (;;) {
      signal.throwIfAborted();
      while (waiting.length === 0) await once(queue, 'records', { signal });
      while (fullBatchLength(waiting) === null && performance.now() < waitingSince + lingerMs) {
        await sleep(Math.min(LINGER_MS, waitingSince + lingerMs - performance.now()), undefined, { signal });
      }
      const batch = waiting.splice(0, fullBatchLength(waiting) ?? waiting.length);
      waitingSince = performance.now();
      lingerMs = Math.min(LINGER_MS + batch.length * LINGER_MS_PER_RECORD, maxLingerMs);
      queue.emit('room');
      yield batch;
    }
  } finally {
    closing.abort();
    await following.stop();
  }
}
