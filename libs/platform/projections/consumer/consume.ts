import { setTimeout as sleep } from 'node:timers/promises';
import { type EventLog, type LogRecord, offsetsExceed } from '@gaigel/event-log';
import { batchesOf, BUSY_LINGER_MS } from './batches';
import type { StoredCheckpoint } from './checkpoint';
import { unlessAborted } from './retry';

interface Consumer {
  /** The next offset to read in each partition. */
  readonly offsets: number[];
  /** Handles a batch and moves the checkpoint. A conflict means that another consumer has moved it first. */
  handle(records: LogRecord[]): Promise<'applied' | 'conflict'>;
}

interface ConsumeOptions {
  log: EventLog;
  signal: AbortSignal;
  /** Resumes from the stored checkpoint. It gives null if another consumer moved the checkpoint meanwhile. */
  load: () => Promise<Consumer | null>;
  /** This is called after each batch, before the next is read. */
  afterBatch: () => void;
  readCheckpoint: () => Promise<StoredCheckpoint | null>;
  /** How long a standby waits between two reads of the checkpoint, at least. */
  standbyPollMs: number;
  /** Ends the standby early by giving false. */
  staysStandby?: () => Promise<boolean>;
}

/**
 * Consumes the log until another process wins a race for the checkpoint, and then waits as that process's standby.
 * It returns when this process should take over again, so call it in a loop.
 */
export async function consumeWhileLeading(options: ConsumeOptions): Promise<void> {
  await consumeUntilConflict(options);
  await waitAsStandby(options);
}

async function consumeUntilConflict({ log, signal, load, afterBatch }: ConsumeOptions): Promise<void> {
  const consumer = await unlessAborted(signal, load());
  if (!consumer) return;
  for await (const records of batchesOf(log, consumer.offsets, signal, BUSY_LINGER_MS)) {
    const outcome = await consumer.handle(records);
    afterBatch();
    if (outcome === 'conflict') return;
  }
}

/** Reads no records, and returns once the checkpoint has stood still although the log had more. */
export async function waitAsStandby({
  log,
  signal,
  readCheckpoint,
  standbyPollMs,
  staysStandby,
}: Omit<ConsumeOptions, 'load' | 'afterBatch'>): Promise<void> {
  let before = await unlessAborted(signal, readCheckpoint());
  while ((await staysStandby?.()) ?? true) {
    const ends = await unlessAborted(signal, log.endOffsets());
    await sleep(standbyPollMs * (1 + Math.random() / 2), undefined, { signal });
    const now = await unlessAborted(signal, readCheckpoint());
    const isBehind = offsetsExceed(ends, now?.position.offsets ?? []);
    if (isBehind && now?.batchId === before?.batchId) return;
    before = now;
  }
}
