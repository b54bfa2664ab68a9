import { randomUUID } from 'node:crypto';
import {
  type Checkpoint,
  checkpointFits,
  type Commit,
  CommitReader,
  type EventLog,
  type LogRecord,
} from '@gaigel/event-log';
import { playerStream } from '@gaigel/players';
import type { Change, DocumentStore } from '@gaigel/store';
import type { Fold } from './definition';
import {
  archivedAmong,
  erasedPlayerIds,
  erasedStreams,
  foldBatch,
  forgetting,
  ImportLedger,
  type PlacedCommit,
  PROJECTION_FORMAT,
  removalsIn,
  reseating,
  scoredHandIds,
  unfolding,
} from '@gaigel/read-models';
import {
  CHECKPOINT_ID,
  type CheckpointDocument,
  CHECKPOINTS,
  OPEN_STREAMS,
  PARKED_STREAMS,
  type StreamDocument,
} from './documents';

export interface ProjectorParts {
  log: EventLog;
  store: DocumentStore;
  logger: Record<'info' | 'warn' | 'error', (message: string) => void>;
  /** Those beside the log's own, for a rebuild or an audit. */
  folds?: Fold[];
  /** Is shown the accepted commits of each batch before they are folded. */
  witness?: (commits: Commit[]) => void;
}

/** The stored read models cannot be carried on from this log. Trying again does not help. */
export class CheckpointError extends Error {
  override readonly name = 'CheckpointError';
}

export async function refuseOtherLog(log: EventLog, position: Checkpoint): Promise<void> {
  if (await checkpointFits(log, position)) return;
  throw new CheckpointError(
    'The read models were projected from another event log, or this one has lost records. ' +
      'Use the log and the database that belong together, or run "gaigel recover".',
  );
}

/** The stored checkpoint and streams, in memory. After a batch that was not applied, load it anew. */
export class Projection {
  private readonly reader: CommitReader;
  private readonly streams: Map<string, StreamDocument>;
  private batchId: string | undefined;
  /** Where the stored checkpoint stands, while the reader is already a batch ahead. */
  private position: Checkpoint;

  private constructor(
    private readonly parts: ProjectorParts,
    stored?: { checkpoint: CheckpointDocument; streams: StreamDocument[] },
  ) {
    const heads = stored?.streams.map(({ _id, commitId }) => ({ stream: _id, commitId })) ?? [];
    this.reader = new CommitReader(
      parts.log.partitions,
      stored && { checkpoint: stored.checkpoint.position, heads },
    );
    this.streams = new Map(stored?.streams.map((stream) => [stream._id, stream]));
    this.batchId = stored?.checkpoint.batchId;
    this.position = this.reader.checkpoint();
  }

  static fromStart(parts: ProjectorParts): Projection {
    return new Projection(parts);
  }

  /** Null if another projector moved the checkpoint meanwhile. */
  static async load(parts: ProjectorParts): Promise<Projection | null> {
    const { log, store } = parts;
    const checkpoint = await store.get(CHECKPOINTS, CHECKPOINT_ID);
    if (!checkpoint) return new Projection(parts);
    await refuseOtherLog(log, checkpoint.position);
    const streams = await store.find(OPEN_STREAMS, {});
    if ((await store.get(CHECKPOINTS, CHECKPOINT_ID))?.batchId !== checkpoint.batchId) return null;
    if (streams.length !== checkpoint.openStreams) {
      throw new CheckpointError(
        `The checkpoint counts ${checkpoint.openStreams} open streams, but the private database holds ${streams.length}. Run "gaigel rebuild".`,
      );
    }
    return new Projection(parts, { checkpoint, streams });
  }

  get offsets(): number[] {
    return [...this.reader.offsets];
  }

  /** One transaction, after those that erasures, removals and amendments need. A conflict means that another projector was first. */
  async project(records: LogRecord[]): Promise<'applied' | 'conflict'> {
    const { store, logger } = this.parts;
    const commits: PlacedCommit[] = [];
    const unreadable: string[] = [];
    for (const record of records) {
      const reading = this.reader.read(record);
      const { partition, offset } = record;
      if (reading.kind === 'accepted') commits.push({ ...reading.commit, partition, offset });
      if (reading.kind === 'unreadable') {
        unreadable.push(`offset ${record.offset} of partition ${record.partition}: ${reading.reason}`);
      }
    }
    this.parts.witness?.(commits);
    // In parts, for a player may have any number of hands. The position waits, so a crash leads back here.
    const removedIds = removalsIn(commits).map(([handId]) => handId);
    if (!(await this.applyInParts(forgetting(store, erasedPlayerIds(commits))))) return 'conflict';
    if (!(await this.applyInParts(unfolding(store, removedIds)))) return 'conflict';
    const isErased = erasedStreams(commits, this.streams);
    const imports = await ImportLedger.load(store, commits, (playerId) => isErased(playerStream(playerId)));
    if (!(await this.applyInParts(reseating(store, imports)))) return 'conflict';
    this.position = this.reader.checkpoint();
    const archivedIds = await archivedAmong(store, scoredHandIds(commits));
    const { changes, parked } = foldBatch(commits, this.streams, archivedIds, imports);
    if ((await store.commit([...this.moveCheckpoint(), ...changes])) === 'conflict') return 'conflict';

    // Only the winner reports: a loser takes the winner's hands for doubles.
    for (const record of unreadable) logger.warn(`The projector passed over the record at ${record}.`);
    for (const { _id, version, reason } of parked) {
      logger.error(
        `The projector parked stream ${_id} at version ${version}; its later hands are not archived. ${reason}`,
      );
    }
    return 'applied';
  }

  /** False on a conflict. */
  private async applyInParts(parts: AsyncIterable<Change[]>): Promise<boolean> {
    for await (const changes of parts) {
      const outcome = await this.parts.store.commit([...this.moveCheckpoint({ erasing: true }), ...changes]);
      if (outcome === 'conflict') return false;
    }
    return true;
  }

  /** These go first, so that the loser of a race has sent nothing else. */
  private moveCheckpoint(marks: Pick<CheckpointDocument, 'erasing'> = {}): Change[] {
    const previous = this.batchId;
    this.batchId = randomUUID();
    const document: CheckpointDocument = {
      _id: CHECKPOINT_ID,
      format: PROJECTION_FORMAT,
      batchId: this.batchId,
      position: this.position,
      openStreams: this.streams.size,
      ...marks,
    };
    if (previous !== undefined)
      return [{ kind: 'replace', collection: CHECKPOINTS, document, expect: { batchId: previous } }];
    // The private database may have outlived that of the read models.
    return [
      { kind: 'insert', collection: CHECKPOINTS, document },
      { kind: 'remove', collection: OPEN_STREAMS, where: {} },
      { kind: 'remove', collection: PARKED_STREAMS, where: {} },
    ];
  }
}
