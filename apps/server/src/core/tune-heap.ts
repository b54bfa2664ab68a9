import { setFlagsFromString } from 'node:v8';
import type { ResourceLimits } from 'node:worker_threads';
import type { EventLog } from '@gaigel/event-log';

/** Reading this many records is too little work for the garbage collector to draw conclusions from. */
const SHORT_LOG = 2000;

/** Each thread would otherwise come to hold 48 MB for its new objects, however few of them it keeps. */
export const SMALL_YOUNG_HEAP: ResourceLimits = { maxYoungGenerationSizeMb: 12 };

/**
 * Sets three flags of the garbage collector. V8 reads them at each collection, so they can be set in a running
 * process. From then on it rejects all cached bytecode, so set them as late as possible.
 */
export function tuneHeap(): void {
  // A view lives until its table's next move. V8 takes that for a long life, and would allocate views in the old
  // space.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // On a machine with memory to spare, the heap would otherwise grow to four times the size of its live objects.
  setFlagsFromString('--heap-growing-percent=25');
  // V8 would otherwise mark the whole heap within half a second, and take most of the main thread's time for that.
  // Without the task, the main thread marks only in step with what it allocates, and the helper threads do the rest.
  setFlagsFromString('--no-incremental-marking-task');
}

/** The collector's conclusions from reading a long log would last, so it must be tuned before that begins. */
export async function tuneHeapForLongLog(log: EventLog): Promise<void> {
  const ends = await log.endOffsets().catch(() => [Infinity]);
  if (ends.reduce((sum, end) => sum + end) > SHORT_LOG) tuneHeap();
}
