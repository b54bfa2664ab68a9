import type { Commit } from './commit';

export type Upcaster = (commit: Commit) => Commit;

/**
 * The step at index n turns a commit of format n + 1 into the next format, as it is read. The log is never
 * rewritten. A new event type needs a step too, if one that changes nothing: older nodes must stop at it.
 */
const UPCASTERS: Upcaster[] = [];

/** What this release writes. It cannot be raised without its step. */
export const COMMIT_FORMAT = UPCASTERS.length + 1;

export function upcast(commit: Commit, steps = UPCASTERS): Commit {
  const step = steps[commit.format - 1];
  return step ? upcast({ ...step(commit), format: commit.format + 1 }, steps) : commit;
}
