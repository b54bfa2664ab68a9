import type { Checkpoint } from '@gaigel/event-log';
import type { AnyCollection, Change, Collection } from '@gaigel/store';

/** What a consumer has stored cannot be continued from this log. Trying again does not help. */
export class CheckpointError extends Error {
  override readonly name = 'CheckpointError';
}

/** How far a consumer has read its log. It is written in the same transaction as the consumer's results. */
export interface StoredCheckpoint {
  _id: string;
  /** Every transaction sets a new id, and expects the one that it has read. */
  batchId: string;
  position: Checkpoint;
}

/** What a consumer remembers of a stream that is still open. The id is the stream's name. */
export interface OpenStream {
  _id: string;
  /** The stream's last accepted commit. */
  commitId: string;
}

/**
 * The changes that move a checkpoint by compare-and-set. Put them first in a transaction, so that the loser of a race
 * sends nothing else. The first checkpoint also empties `leftovers`, which can outlive a checkpoint that was deleted.
 */
export function moveCheckpoint<Document extends StoredCheckpoint>(
  collection: Collection<Document>,
  previousBatchId: string | undefined,
  document: Document,
  leftovers: AnyCollection[] = [],
): Change[] {
  if (previousBatchId !== undefined)
    return [{ kind: 'replace', collection, document, expect: { batchId: previousBatchId } }];
  return [
    { kind: 'insert', collection, document },
    ...leftovers.map((leftover): Change => ({ kind: 'remove', collection: leftover, where: {} })),
  ];
}
