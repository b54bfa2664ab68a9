import { setFlagsFromString } from 'node:v8';
import type { EventLog } from '@gaigel/event-log';

/** Reading this many records is too little work for the garbage collector to draw conclusions from. */
const SHORT_LOG = 2000;

/**
 * Sets two flags of the garbage collector. V8 reads both at each collection, so they can be set in a running
 * process. From then on it rejects all cached bytecode, so set them as late as possible.
 */
export function tuneHeap(): void {
  // A view lives until its table's next move. V8 takes that for a long life, and would allocate views in the old
  // space.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // On a machine with memory to spare, the heap would otherwise grow to four times the size of its live objects.
  setFlagsFromString('--heap-growing-percent=50');
}

/** The collector's conclusions from reading a long log would last, so it must be tuned before that begins. */
export async function tuneHeapForLongLog(log: EventLog): Promise<void> {
  const ends = await log.endOffsets().catch(() => [Infinity]);
  if (ends.reduce((sum, end) => sum + end) > SHORT_LOG) tuneHeap();
}
