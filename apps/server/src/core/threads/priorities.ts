// The tables' thread goes first, then the helpers that collect its garbage, and then all that can wait.
import { readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';

const HELPER_NICENESS = 5;
const BACKGROUND_NICENESS = 10;
/** Only there does each thread have a priority of its own. */
const isLinux = process.platform === 'linux';

function lower(niceness: number, ids: () => number[]): void {
  try {
    for (const id of ids()) setPriority(id, Math.max(getPriority(id), niceness));
  } catch {
    // A sandbox may forbid it, and everything works without.
  }
}

export function deferThisProcess(): void {
  lower(BACKGROUND_NICENESS, () => [process.pid]);
}

export function deferThisThread(): void {
  if (isLinux) lower(BACKGROUND_NICENESS, () => [0]);
}

/** Node keeps four threads for collecting garbage and four for hashing and packing, however few cores there are. */
export function deferHelperThreads(): void {
  const others = (): number[] =>
    readdirSync('/proc/self/task')
      .map(Number)
      .filter((id) => id !== process.pid);
  if (isLinux) lower(HELPER_NICENESS, others);
}
