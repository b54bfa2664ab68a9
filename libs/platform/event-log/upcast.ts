import type { Commit } from './commit';

/** Turns the events of one commit into those of the next format. */
export type Upcaster = (events: unknown[], stream: string) => unknown[];

/** The format of the commits that a release with these upcasters writes. */
export function currentFormat(upcasters: readonly Upcaster[]): number {
  return upcasters.length + 1;
}

/** Brings a commit to the current format as it is read. The upcaster at index n reads format n + 1. */
export function upcast(commit: Commit, upcasters: readonly Upcaster[]): Commit {
  const step = upcasters[commit.format - 1];
  if (!step) return commit;
  const { format, writtenFormat = format, events, stream } = commit;
  return upcast({ ...commit, events: step(events, stream), format: format + 1, writtenFormat }, upcasters);
}
