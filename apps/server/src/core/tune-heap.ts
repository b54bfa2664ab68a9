import { setFlagsFromString } from 'node:v8';

/**
 * Sets two flags of the garbage collector. V8 reads both at each collection, so they can be set in a running
 * process.
 */
export function tuneHeap(): void {
  // A view lives until its table's next move. V8 takes that for a long life, and would allocate views in the old
  // space.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // On a machine with memory to spare, the heap would otherwise grow to four times the size of its live objects.
  setFlagsFromString('--heap-growing-percent=50');
}
