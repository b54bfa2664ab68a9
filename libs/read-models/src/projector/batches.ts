import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EventLog, LogRecord } from '@gaigel/event-log';

export const BATCH_SIZE = 5000;
/** A record can hold a whole hand, as an import does, so a count alone would not bound the memory. */
export const BATCH_CHARACTERS = 2_000_000;
/** A transaction costs far more than a record, so a batch that is not full waits this long for more. */
const LINGER_MS = 100;

/** How many of the first records make a full batch, or null if all of them together do not. */
export function fullBatchLength(records: LogRecord[]): number | null {
  let characters = 0;
  for (const [index, { value }] of records.entries()) {
    characters += value.length;
    if (index + 1 === BATCH_SIZE || characters >= BATCH_CHARACTERS) return index + 1;
  }
  return null;
}

/**
 * The log from the given offsets on, until the signal aborts. The next batch is fetched while the last is
 * being stored, but no more than that.
 */
export async function* batchesOf(
  log: EventLog,
  from: readonly number[],
  signal: AbortSignal,
): AsyncGenerator<LogRecord[]> {
  let waiting: LogRecord[] = [];
  let closed = false;
  const queue = new EventEmitter();
  const following = log.follow(from, async (records) => {
    while (fullBatchLength(waiting) !== null && !closed) await once(queue, 'room');
    if (!closed) waiting = waiting.concat(records);
    queue.emit('records');
  });
  try {
    for (;;) {
      signal.throwIfAborted();
      while (waiting.length === 0) await once(queue, 'records', { signal });
      if (fullBatchLength(waiting) === null) await sleep(LINGER_MS, undefined, { signal });
      const batch = waiting.splice(0, fullBatchLength(waiting) ?? waiting.length);
      queue.emit('room');
      yield batch;
    }
  } finally {
    closed = true;
    queue.emit('room');
    await following.stop();
  }
}
