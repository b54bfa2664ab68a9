import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { EventLog, LogRecord } from '@gaigel/event-log';

export const BATCH_SIZE = 5000;
/** A transaction costs far more than a record, so a batch that is not full waits this long for more. */
const LINGER_MS = 100;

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
    while (waiting.length >= BATCH_SIZE && !closed) await once(queue, 'room');
    if (!closed) waiting = waiting.concat(records);
    queue.emit('records');
  });
  try {
    for (;;) {
      signal.throwIfAborted();
      while (waiting.length === 0) await once(queue, 'records', { signal });
      if (waiting.length < BATCH_SIZE) await sleep(LINGER_MS, undefined, { signal });
      const batch = waiting.splice(0, BATCH_SIZE);
      queue.emit('room');
      yield batch;
    }
  } finally {
    closed = true;
    queue.emit('room');
    await following.stop();
  }
}
