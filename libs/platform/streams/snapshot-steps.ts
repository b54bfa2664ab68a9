// On SQLite a transaction blocks the thread that plays, so a large snapshot is saved a few partitions at a time.
// Partitions have no order among them, so the snapshot is valid after every step.
import type { Checkpoint } from '@gaigel/event-log';
import type { Change } from '@gaigel/store';

/** A step takes in further partitions until it has this many changes. */
export const CHANGES_PER_STEP = 100;

/** One transaction, and the place in the log at which it leaves the snapshot. */
export interface Step {
  changes: Change[];
  checkpoint: Checkpoint;
}

/** Groups each partition's changes into steps. Without a saved checkpoint, they lead from the start of the log. */
export function stepsOf(byPartition: Change[][], saved: Checkpoint | null, target: Checkpoint): Step[] {
  const steps: Step[] = [];
  let changes: Change[] = [];
  for (const [last, own] of byPartition.entries()) {
    changes = changes.concat(own);
    if (changes.length < CHANGES_PER_STEP && last < byPartition.length - 1) continue;
    const sources = byPartition.map((_, partition) => (partition <= last ? target : saved));
    const checkpoint = {
      offsets: sources.map((source, partition) => source?.offsets[partition] ?? 0),
      digests: sources.map((source, partition) => source?.digests[partition] ?? null),
      closed: sources.map((source, partition) => source?.closed[partition] ?? []),
    };
    steps.push({ changes, checkpoint });
    changes = [];
  }
  return steps;
}
