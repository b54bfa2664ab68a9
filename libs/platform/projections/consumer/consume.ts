import { setTimeout as sleep } from 'node:timers/promises';
import type { Checkpoint, EventLog } from '@gaigel/event-log';
import { unlessAborted } from './retry';

interface Watch {
  log: EventLog;
  signal: AbortSignal;
  pauseMs: number;
  checkpoint: () => Promise<{ batchId: string; position: Checkpoint } | null>;
  /** Ends the wait early when false. */
  goesOn?: () => Promise<boolean>;
}

/** For the loser of a race. Reads no records, and returns once the checkpoint has stood still though there was work. */
export async function standBack({ log, signal, pauseMs, checkpoint, goesOn }: Watch): Promise<void> {
  let before = await checkpoint();
  while ((await goesOn?.()) ?? true) {
    const ends = await unlessAborted(signal, log.endOffsets());
    await sleep(pauseMs * (1 + Math.random() / 2), undefined, { signal });
    const now = await checkpoint();
    const isBehind = ends.some((end, partition) => end > (now?.position.offsets[partition] ?? 0));
    if (isBehind && now?.batchId === before?.batchId) return;
    before = now;
  }
}
