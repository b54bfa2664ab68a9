import { readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';

/** Low enough for the tables to go first, and high enough to get on beside the projector and the bots' search. */
const NICENESS = 10;

function lower(ids: () => number[]): void {
  try {
    for (const id of ids()) setPriority(id, Math.max(getPriority(id), NICENESS));
  } catch {
    // A sandbox may forbid it, and everything works without.
  }
}

export function deferThisProcess(): void {
  lower(() => [process.pid]);
}

/**
 * Node keeps four threads for collecting garbage and four for hashing and packing, however few cores there are.
 * This lets the tables' thread go before them. Only Linux has a priority for each thread.
 */
export function deferHelperThreads(): void {
  if (process.platform === 'linux')
    lower(() =>
      readdirSync('/proc/self/task')
        .map(Number)
        .filter((id) => id !== process.pid),
    );
}
