import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type Checkpoint,
  checkpointFits,
  type EventLog,
  type Outlet,
  type Reporter,
} from '@gaigel/event-log';
import {
  CHECKPOINT_ID,
  CheckpointError,
  CHECKPOINTS,
  moveCheckpoint,
  unlessAborted,
  waitAsStandby,
} from '@gaigel/projections';
import type { AnyCollection, Change, DocumentStore } from '@gaigel/store';
import { PROJECTION_FORMAT } from '../projector/models';
import {
  ERASED_PLAYERS,
  RELAY_CHECKPOINT_ID,
  RELAY_CHECKPOINTS,
  RELAY_FORMAT,
  RELAY_OUTBOX,
  type RelayCheckpoint,
} from '../outbox/documents';
import { erasedIdsIn, notBefore, type Outgoing } from '../outbox/outgoing';
import { readOutgoing } from './read-log';
import { messagesOf } from '../outbox/results';

const POLL_MS = 400;
const STANDBY_POLL_MS = 2000;
const DOCUMENTS_PER_SEND = 4;
/** The relay of format 1 kept the open tables here, with their hidden cards. */
const FORMER_STREAMS: AnyCollection = { name: 'relay_streams', scope: 'private', indexes: [] };

export interface RelayParts {
  log: EventLog;
  sequence: EventLog;
  results: Outlet | null;
  /** This must be a `ReadModelStore`, which follows the serving generation. */
  store: DocumentStore;
  logger: Reporter;
}

/**
 * Sends what the projector has put in the outbox, and only then moves its checkpoint. A crash or a second relay can
 * therefore repeat a record, which its reader drops by id, but never lose one. Without a checkpoint, it first reads
 * the log itself. A method gives false once another relay has been first.
 */
export class Relay {
  private checkpoint: RelayCheckpoint | null = null;

  constructor(
    private readonly parts: RelayParts,
    private readonly signal: AbortSignal,
  ) {}

  /** Relays until another relay takes over, and then stands by. Call it on a new relay each time, in a loop. */
  async run(onProgress: () => void): Promise<void> {
    const { parts, signal } = this;
    // Publishing nothing creates the results topic.
    await this.unlessStopped(parts.results?.publish([]) ?? Promise.resolve());
    if ((await this.load()) && (await this.readLogIfDue(onProgress))) {
      while (await this.emptyOutbox()) {
        onProgress();
        await sleep(POLL_MS, undefined, { signal });
      }
    }
    onProgress();
    const readCheckpoint = (): Promise<RelayCheckpoint | null> => this.readCheckpoint();
    await waitAsStandby({ log: parts.log, signal, readCheckpoint, standbyPollMs: STANDBY_POLL_MS });
  }

  private get position(): Checkpoint {
    const offsets = Array.from({ length: this.parts.log.partitions }, () => 0);
    return this.checkpoint?.position ?? { offsets, digests: offsets.map(() => null), closed: [] };
  }

  private async load(): Promise<boolean> {
    const { log, store } = this.parts;
    const stored = await this.readCheckpoint();
    if (!stored) {
      await store.drop(FORMER_STREAMS);
      return this.commit(this.position, await this.unlessStopped(log.endOffsets()));
    }

    const { format, position, batchId } = stored;
    if (format > RELAY_FORMAT)
      throw new CheckpointError(
        `The relay's checkpoint has format ${format}, which only a later release reads.`,
      );
    if (format < RELAY_FORMAT) {
      await store.commit([{ kind: 'remove', collection: RELAY_CHECKPOINTS, where: { batchId } }]);
      return this.load();
    }
    if (!(await this.unlessStopped(checkpointFits(log, position, this.signal)))) {
      throw new CheckpointError(
        'The relay has read another event log, or this one has lost records. ' +
          'Use the log and the database that belong together.',
      );
    }
    this.checkpoint = stored;
    return true;
  }

  private async readLogIfDue(onProgress: () => void): Promise<boolean> {
    const { log, results } = this.parts;
    const { readsUpTo } = this.checkpoint!;
    if (!readsUpTo) return true;
    // The log's end is read anew, since the projector left out whatever it met before the checkpoint was stored.
    const ends = await this.unlessStopped(log.endOffsets());
    for await (const batch of readOutgoing(log, {
      ends,
      wantsResults: results !== null,
      signal: this.signal,
    })) {
      const changes = await this.send(batch.outgoing);
      if (!(await this.commit(batch.position, readsUpTo, changes))) return false;
      onProgress();
    }
    return this.commit(this.position);
  }

  private async emptyOutbox(): Promise<boolean> {
    const { log, store } = this.parts;
    if (!this.isBehind(await this.unlessStopped(log.endOffsets()))) return true;
    // The projector's position is read first, so all that lies before it is in the outbox or has been sent.
    const projected = await this.unlessStopped(store.get(CHECKPOINTS, CHECKPOINT_ID));
    if (projected?.format !== PROJECTION_FORMAT || !this.isBehind(projected.position.offsets)) return true;
    for (;;) {
      const query = { sort: { field: '_id', direction: 'asc' }, limit: DOCUMENTS_PER_SEND } as const;
      const documents = await this.unlessStopped(store.find(RELAY_OUTBOX, query));
      const changes = await this.send(
        documents.flatMap(({ outgoing }) => JSON.parse(outgoing) as Outgoing[]),
      );
      for (const { _id } of documents)
        changes.push({ kind: 'remove', collection: RELAY_OUTBOX, where: { _id } });
      if (documents.length < DOCUMENTS_PER_SEND) return this.commit(projected.position, undefined, changes);
      if (!(await this.commit(this.position, undefined, changes))) return false;
    }
  }

  /** Sends what has not been sent, and returns the changes that remember its erasures. */
  private async send(all: Outgoing[]): Promise<Change[]> {
    const { sequence, results, store } = this.parts;
    const outgoing = notBefore(this.position.offsets, all);
    const records = outgoing.flatMap(({ result }) => result ?? []);
    // The results go first: while they are refused, the retries must not fill the sequence, which never expires.
    if (results && records.length > 0)
      await this.unlessStopped(messagesOf(store, records).then((messages) => results.publish(messages)));
    const appends = outgoing
      .flatMap(({ entry }) => entry ?? [])
      .map((entry) =>
        sequence.append(0, entry.kind === 'match' ? entry.matchId : entry.playerId, JSON.stringify(entry)),
      );
    await this.unlessStopped(Promise.all(appends));
    return erasedIdsIn(outgoing).map((_id) => ({
      kind: 'put',
      collection: ERASED_PLAYERS,
      document: { _id },
    }));
  }

  /** Moves the checkpoint to the position, in those partitions in which that is forward. */
  private async commit(to: Checkpoint, readsUpTo?: number[], changes: Change[] = []): Promise<boolean> {
    const from = this.position;
    const furthest = from.offsets.map((offset, partition) => (to.offsets[partition]! > offset ? to : from));
    const document: RelayCheckpoint = {
      _id: RELAY_CHECKPOINT_ID,
      format: RELAY_FORMAT,
      batchId: randomUUID(),
      position: {
        offsets: furthest.map(({ offsets }, partition) => offsets[partition]!),
        digests: furthest.map(({ digests }, partition) => digests[partition] ?? null),
        closed: [],
      },
      wantsResults: this.parts.results !== null,
      readsUpTo,
    };
    const move = moveCheckpoint(RELAY_CHECKPOINTS, this.checkpoint?.batchId, document);
    this.checkpoint = document;
    return (await this.parts.store.commit([...move, ...changes])) === 'applied';
  }

  private isBehind(offsets: number[]): boolean {
    const sent = this.position.offsets;
    return offsets.some((offset, partition) => offset > sent[partition]!);
  }

  private readCheckpoint(): Promise<RelayCheckpoint | null> {
    return this.unlessStopped(this.parts.store.get(RELAY_CHECKPOINTS, RELAY_CHECKPOINT_ID));
  }

  private unlessStopped<Result>(work: Promise<Result>): Promise<Result> {
    return unlessAborted(this.signal, work);
  }
}
