import type { Commit } from './commit';

export type Upcaster = (commit: Commit) => Commit;

/** Format 1 knew an import's author only if they named a seat as their own. */
function toFormat2(commit: Commit): Commit {
  if (!commit.stream.startsWith('import-')) return commit;
  const events = (commit.events as ({ own?: { playerId?: string } | null } | null)[]).map((event) => ({
    ...event,
    importerId: event?.own?.playerId ?? null,
  }));
  return { ...commit, events };
}

/**
 * The step at index n turns a commit of format n + 1 into the next format, as it is read. The log is never
 * rewritten. A new event type needs a step too, if one that changes nothing: older nodes must stop at it.
 */
const UPCASTERS: Upcaster[] = [toFormat2];

/** What this release writes. It cannot be raised without its step. */
export const COMMIT_FORMAT = UPCASTERS.length + 1;

export function upcast(commit: Commit, steps = UPCASTERS): Commit {
  const step = steps[commit.format - 1];
  if (!step) return commit;
  const { format, writtenFormat = format } = commit;
  return upcast({ ...step(commit), format: format + 1, writtenFormat }, steps);
}
