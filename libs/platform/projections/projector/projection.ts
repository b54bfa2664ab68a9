import { randomUUID } from 'node:crypto';
import {
  type Checkpoint,
  checkpointFits,
  CommitReader,
  type EventLog,
  type LogRecord,
} from '@gaigel/event-log';
import type { Change } from '@gaigel/store';
import { CheckpointError, moveCheckpoint } from '../consumer/checkpoint';
import type { PlacedCommit, ProjectorParts } from './definition';
import {
  CHECKPOINT_ID,
  type CheckpointDocument,
  CHECKPOINTS,
  OPEN_STREAMS,
  PARKED_STREAMS,
} from './documents';
import { OpenStreams } from './open-streams';

export async function refuseOtherLog(
  log: EventLog,
  position: Checkpoint,
  signal?: AbortSignal,
): Promise<void> {
  if (await checkpointFits(log, position, signal)) return;
  throw new CheckpointError(
    'The read models were projected from another event log, or this one has lost records. ' +
      'Use the log and the database that belong together, or run "gaigel recover".',
  );
}

/** The stored checkpoint and open streams, in memory. After a batch that was not applied, it must be loaded anew. */
export class Projection {
  private readonly reader: CommitReader;
  private batchId: string | undefined;
  /** The position of the stored checkpoint. The reader may already be a batch ahead of it. */
  private position: Checkpoint;

  private constructor(
    private readonly parts: ProjectorParts,
    private readonly streams = new OpenStreams(parts),
    stored?: CheckpointDocument,
  ) {
    const heads = [...streams.states.values()].map(({ _id, commitId }) => ({ stream: _id, commitId }));
    const resume = stored && { checkpoint: stored.position, heads };
    this.reader = new CommitReader(parts.log.partitions, parts.definition.upcasters, resume);
    this.batchId = stored?.batchId;
    this.position = this.reader.checkpoint();
  }

  static fromStart(parts: ProjectorParts): Projection {
    return new Projection(parts);
  }

  /** Returns null if another projector moved the checkpoint meanwhile. */
  static async load(parts: ProjectorParts, signal: AbortSignal): Promise<Projection | null> {
    const { log, store } = parts;
    const checkpoint = await store.get(CHECKPOINTS, CHECKPOINT_ID);
    if (!checkpoint) return new Projection(parts);
    await refuseOtherLog(log, checkpoint.position, signal);
    const streams = await store.find(OPEN_STREAMS, {});
    if ((await store.get(CHECKPOINTS, CHECKPOINT_ID))?.batchId !== checkpoint.batchId) return null;
    if (streams.length !== checkpoint.openStreams) {
      throw new CheckpointError(
        `The checkpoint counts ${checkpoint.openStreams} open streams, but the private database holds ${streams.length}. Run "gaigel rebuild".`,
      );
    }
    const open = new OpenStreams(parts);
    await open.load(streams, checkpoint, signal);
    return new Projection(parts, open, checkpoint);
  }

  get offsets(): number[] {
    return [...this.reader.offsets];
  }

  /** Folds the records, and stores the result with the checkpoint. A conflict means that another projector was first. */
  async handle(records: LogRecord[]): Promise<'applied' | 'conflict'> {
    for (let rest = records; rest.length > 0;) {
      const length = 1 + rest.findIndex((record) => this.streams.isStoredAfter(record)) || rest.length;
      if ((await this.handleAtOnce(rest.slice(0, length))) === 'conflict') return 'conflict';
      rest = rest.slice(length);
    }
    return 'applied';
  }

  private async handleAtOnce(records: LogRecord[]): Promise<'applied' | 'conflict'> {
    const { store, logger, definition } = this.parts;
    const commits: PlacedCommit[] = [];
    const unreadable: string[] = [];
    for (const record of records) {
      const reading = this.reader.read(record);
      const { partition, offset } = record;
      if (reading.kind === 'accepted') commits.push(Object.assign(reading.commit, { partition, offset }));
      if (reading.kind === 'unreadable') {
        unreadable.push(`offset ${record.offset} of partition ${record.partition}: ${reading.reason}`);
      }
    }
    this.parts.onCommits?.(commits);

    const folded = await definition.foldBatch({
      commits,
      recordsBefore: this.position.offsets.reduce((sum, offset) => sum + offset),
      store,
      streams: this.streams.states,
      applyInParts: (parts) => this.applyInParts(parts),
    });
    if (folded === 'conflict') return 'conflict';
    const { changes, parked } = folded;
    this.position = this.reader.checkpoint();
    const streamChanges = this.streams.changesAfter(commits, records.at(-1)!);
    const outcome = await store.commit([
      ...this.moveCheckpoint(),
      ...streamChanges,
      ...parked.map((document): Change => ({ kind: 'put', collection: PARKED_STREAMS, document })),
      ...changes,
    ]);
    if (outcome === 'conflict') return 'conflict';

    // Only the winner of a race reports, because the loser takes the winner's documents for duplicates.
    for (const record of unreadable) logger.warn(`The projector passed over the record at ${record}.`);
    for (const { _id, version, reason } of parked) {
      logger.error(
        `The projector parked stream ${_id} at version ${version}; its later commits are not projected. ${reason}`,
      );
    }
    return 'applied';
  }

  private async applyInParts(parts: AsyncIterable<Change[]>): Promise<boolean> {
    for await (const changes of parts) {
      const outcome = await this.parts.store.commit([...this.moveCheckpoint({ erasing: true }), ...changes]);
      if (outcome === 'conflict') return false;
    }
    return true;
  }

  private moveCheckpoint(marks: Pick<CheckpointDocument, 'erasing'> = {}): Change[] {
    const previous = this.batchId;
    this.batchId = randomUUID();
    const document: CheckpointDocument = {
      _id: CHECKPOINT_ID,
      format: this.parts.definition.format,
      batchId: this.batchId,
      position: this.position,
      openStreams: this.streams.states.size,
      refoldFrom: this.streams.refoldFrom(this.position.offsets),
      ...marks,
    };
    const leftovers = [OPEN_STREAMS, PARKED_STREAMS, ...this.parts.definition.leftovers];
    return moveCheckpoint(CHECKPOINTS, previous, document, leftovers);
  }
}
