import { setFlagsFromString } from 'node:v8';

/** V8 reads both at each collection, so they can be set in a running process. */
export function tuneHeap(): void {
  // A view lives until its table's next move. V8 takes that for a long life, and would make views in the old space.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // On a machine with memory to spare, the heap would grow to four times what is alive.
  setFlagsFromString('--heap-growing-percent=50');
}
