import { contentOf, type LogRecord } from '@gaigel/event-log';
import type { Change } from '@gaigel/store';
import { batchesOf } from '../consumer/batches';
import type { OpenStream } from '../consumer/checkpoint';
import type { PlacedCommit, ProjectorParts } from './definition';
import { type CheckpointDocument, OPEN_STREAMS, type StoredStream } from './documents';

type Place = Pick<LogRecord, 'partition' | 'offset'>;

/**
 * The states of the open streams, and what is stored of them. That follows from the position in the log alone, however
 * the records were batched, so an audit can compare it.
 */
export class OpenStreams {
  readonly states = new Map<string, OpenStream>();
  /** The deferred streams whose stored state is behind, each with the first commit that it lacks. */
  private readonly unstored = new Map<string, Place>();

  constructor(private readonly parts: Pick<ProjectorParts, 'log' | 'definition'>) {}

  /** Takes in the stored streams, and brings the deferred ones up to the checkpoint's position. */
  async load(
    stored: StoredStream[],
    { refoldFrom, position: { offsets } }: CheckpointDocument,
    signal: AbortSignal,
  ): Promise<void> {
    const resumeAts = new Map<string, number>();
    for (const { resumeAt, commitId, ...state } of stored) {
      if (commitId !== null) this.states.set(state._id, { ...state, commitId });
      if (resumeAt !== undefined) resumeAts.set(state._id, resumeAt);
    }
    let left = offsets.reduce((sum, offset, partition) => sum + offset - refoldFrom[partition]!, 0);
    if (left === 0) return;
    for await (const batch of batchesOf(this.parts.log, refoldFrom, signal)) {
      const records = batch.filter(({ partition, offset }) => offset < offsets[partition]!);
      for (const record of records) this.refold(record, resumeAts);
      left -= records.length;
      if (left === 0) return;
    }
  }

  /** Whether a transaction must end with this record, because the streams of its partition are stored as of it. */
  isStoredAfter({ offset }: Place): boolean {
    return (offset + 1) % this.parts.definition.deferred.storeEvery === 0;
  }

  /** Returns the changes for the commits of a batch that has been folded, and that ends with `last`. */
  changesAfter(commits: PlacedCommit[], last: Place): Change[] {
    const { states, unstored } = this;
    const documents = new Map<string, StoredStream>();
    const closed = new Set<string>();
    for (const { stream, parentCommitId, partition, offset } of commits) {
      const state = states.get(stream);
      if (!state || !this.parts.definition.deferred.includes(state)) {
        unstored.delete(stream);
        if (state) documents.set(stream, state);
        else closed.add(stream);
      } else if (parentCommitId === null) {
        unstored.set(stream, { partition, offset });
        documents.set(stream, { _id: stream, commitId: null, resumeAt: offset });
      } else if (!unstored.has(stream)) {
        unstored.set(stream, { partition, offset });
      }
    }
    if (this.isStoredAfter(last)) {
      for (const [stream, { partition }] of unstored) {
        if (partition !== last.partition) continue;
        unstored.delete(stream);
        documents.set(stream, { ...states.get(stream)!, resumeAt: last.offset + 1 });
      }
    }
    const collection = OPEN_STREAMS;
    const changes = [...documents.values()].map((document): Change => ({
      kind: 'put',
      collection,
      document,
    }));
    if (closed.size > 0) changes.push({ kind: 'remove', collection, where: { _id: { in: [...closed] } } });
    return changes;
  }

  refoldFrom(offsets: number[]): number[] {
    const from = [...offsets];
    for (const { partition, offset } of this.unstored.values())
      from[partition] = Math.min(from[partition]!, offset);
    return from;
  }

  /** The stream is known to have been open all along, so a commit was accepted if it continues the stream. */
  private refold(record: LogRecord, resumeAts: Map<string, number>): void {
    const { log, definition } = this.parts;
    const { partition, offset } = record;
    const content = contentOf(record, definition.upcasters);
    if (content.kind !== 'commit') return;
    const { stream, parentCommitId } = content.commit;
    const before = this.states.get(stream);
    if (offset < (resumeAts.get(stream) ?? Infinity) || partition !== log.partitionOf(stream)) return;
    if (parentCommitId !== (before?.commitId ?? null)) return;
    this.states.set(stream, definition.deferred.refold(before, content.commit));
    if (!this.unstored.has(stream)) this.unstored.set(stream, { partition, offset });
  }
}
