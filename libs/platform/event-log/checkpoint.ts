import { createHash } from 'node:crypto';
import type { EventLog, Following } from './event-log';
import { withTimeout } from './waiting';

/** A reader's place in the log, as plain JSON. The heads of open streams are kept with their state. */
export interface Checkpoint {
  /** The next offset to read in each partition. */
  offsets: number[];
  /** The digest of the last record that was read in each partition. */
  digests: (string | null)[];
  /** The streams of each partition that are still remembered as closed, oldest first. */
  closed: [stream: string, closedAt: number][][];
}

export interface StreamHead {
  stream: string;
  commitId: string;
}

const READ_BACK_MS = 20_000;

export function digestOf(value: string): string {
  return createHash('sha256').update(value).digest('base64url');
}

/**
 * Whether this is the log that the checkpoint was taken from. It rejects if the log cannot be read, or when the
 * signal aborts.
 */
export async function checkpointFits(
  log: EventLog,
  { offsets, digests }: Checkpoint,
  signal?: AbortSignal,
): Promise<boolean> {
  if (offsets.length !== log.partitions) return false;
  const ends = await log.endOffsets();
  if (offsetsExceed(offsets, ends)) return false;

  const unchecked = new Set([...offsets.keys()].filter((partition) => offsets[partition]! > 0));
  if (unchecked.size === 0) return true;

  const from = offsets.map((offset, partition) => (offset > 0 ? offset - 1 : ends[partition]!));
  let following: Following | undefined;
  let abandon = (): void => undefined;
  signal?.throwIfAborted();
  const verdict = new Promise<boolean>((resolve, reject) => {
    abandon = () => reject(signal!.reason as Error);
    signal?.addEventListener('abort', abandon);
    following = log.follow(from, (records) => {
      for (const { partition, value } of records) {
        if (unchecked.delete(partition) && digestOf(value) !== digests[partition]) resolve(false);
      }
      if (unchecked.size === 0) resolve(true);
    });
  });
  try {
    return await withTimeout(READ_BACK_MS, verdict);
  } finally {
    signal?.removeEventListener('abort', abandon);
    await following?.stop();
  }
}

/** Whether any partition's offset lies past its offset in `others`, where a missing one counts as 0. */
export function offsetsExceed(offsets: readonly number[], others: readonly number[]): boolean {
  return offsets.some((offset, partition) => offset > (others[partition] ?? 0));
}
