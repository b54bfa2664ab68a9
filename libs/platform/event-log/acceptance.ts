import type { Commit } from './commit';

/**
 * The most records of a partition that may lie between a stream's first commit and the offset that its writer had
 * read.
 */
export const CREATE_WINDOW = 10_000;

export type StreamStatus = { kind: 'unknown' } | { kind: 'open'; head: string } | { kind: 'closed' };

/**
 * Decides whether a commit becomes part of its stream. Every reader of every release must agree on it, so it never
 * changes.
 */
export function isAccepted(commit: Commit, offset: number, stream: StreamStatus): boolean {
  if (commit.parentCommitId !== null) return stream.kind === 'open' && stream.head === commit.parentCommitId;
  if (stream.kind !== 'unknown' || commit.readOffset === undefined) return false;

  // A first commit that claims to have read beyond its own offset is rejected. Otherwise its window would last longer
  // than the memory of the stream's close, and a duplicate could revive the stream.
  const distance = offset - commit.readOffset;
  return distance >= 0 && distance <= CREATE_WINDOW;
}

/**
 * Whether a closed stream must still be remembered. Once it is forgotten, every first commit that was proposed before
 * the close is outside its window.
 */
export function isRemembered(closedAt: number, offset: number): boolean {
  return offset - closedAt <= CREATE_WINDOW;
}
