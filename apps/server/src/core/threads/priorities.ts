// The main thread has the highest priority, the threads that collect its garbage come next, and background work comes
// last.
import { readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';

/** Four helpers mark the heap at once, and together they must weigh less than the main thread. */
const HELPER_NICENESS = 9;
const BACKGROUND_NICENESS = 10;
/** Only on Linux does each thread have a priority of its own. */
const isLinux = process.platform === 'linux';

function lower(niceness: number, ids: () => number[]): void {
  try {
    for (const id of ids()) setPriority(id, Math.max(getPriority(id), niceness));
  } catch {
    // A sandbox may forbid changing priorities, and the server works without that.
  }
}

const threadIds = (): number[] => readdirSync('/proc/self/task').map(Number);

export function deferThisProcess(): void {
  lower(BACKGROUND_NICENESS, () => [process.pid]);
  if (isLinux) lower(BACKGROUND_NICENESS, threadIds);
}

export function deferThisThread(): void {
  if (isLinux) lower(BACKGROUND_NICENESS, () => [0]);
}

/**
 * Lowers the priority of Node's helper threads. It keeps four for garbage collection and four for hashing and
 * compression, however few cores there are.
 */
export function deferHelperThreads(): void {
  if (isLinux) lower(HELPER_NICENESS, () => threadIds().filter((id) => id !== process.pid));
}
