import type { Commit } from './commit';

/** How many records of its partition may come between a create and what its proposer had read. */
export const CREATE_WINDOW = 10_000;

export type StreamStatus = { kind: 'unknown' } | { kind: 'open'; head: string } | { kind: 'closed' };

/** The acceptance rule. Every reader of every release must agree on it, so it never changes. */
export function isAccepted(commit: Commit, offset: number, stream: StreamStatus): boolean {
  if (commit.parentCommitId !== null) return stream.kind === 'open' && stream.head === commit.parentCommitId;
  if (stream.kind !== 'unknown' || commit.readOffset === undefined) return false;

  // A create that claims to have read ahead of itself would outlast the memory of its own close.
  const distance = offset - commit.readOffset;
  return distance >= 0 && distance <= CREATE_WINDOW;
}

/** Every create proposed before the close is out of its window by the time the close is forgotten. */
export function isRemembered(closedAt: number, offset: number): boolean {
  return offset - closedAt <= CREATE_WINDOW;
}
