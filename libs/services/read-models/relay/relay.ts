import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkpointFits, type EventLog, type Outlet, type Reporter } from '@gaigel/event-log';
import type { Change, DocumentStore } from '@gaigel/store';
import type { TableSettings } from '@gaigel/table';
import {
  batchesOf,
  BUSY_LINGER_MS,
  CheckpointError,
  fullBatchLength,
  standBack,
  unlessAborted,
} from '@gaigel/projections';
import { type Entry, ENTRY_FORMAT, matchEntryOf } from '../ratings/entries';
import {
  ERASED_PLAYERS,
  RELAY_CHECKPOINT_ID,
  RELAY_CHECKPOINTS,
  RELAY_FORMAT,
  RELAY_STREAMS,
  type RelayCheckpoint,
} from './documents';
import { isPublic, resultsOf } from './results';
import { ResultFilter, type Sifted } from './result-filter';

/** Nobody waits for the relay as they do for a replay, so it saves on transactions. */
const REST_MS = 400;
const STAND_BACK_MS = 2000;

export interface RelayParts {
  log: EventLog;
  sequence: EventLog;
  results: Outlet | null;
  /** One that follows the serving generation. */
  store: DocumentStore;
  logger: Reporter;
}

/**
 * Sends on what the log finishes, and only then moves its checkpoint. A crash or a second relay can therefore
 * repeat a record, which its reader drops by id, but never lose one.
 */
export class Relay {
  constructor(
    private readonly parts: RelayParts,
    private readonly signal: AbortSignal,
  ) {}

  async runUntilOvertaken(succeeded: () => void): Promise<void> {
    const { parts, signal } = this;
    if (parts.results) await unlessAborted(signal, parts.results.publish([]));
    const loaded = await unlessAborted(signal, this.load());
    if (!loaded) return;
    const { filter } = loaded;
    let { batchId } = loaded;
    for await (const records of batchesOf(parts.log, [...filter.reader.offsets], signal, BUSY_LINGER_MS)) {
      const sifted = filter.sift(records);
      await unlessAborted(signal, this.send(sifted));
      const next: RelayCheckpoint = {
        _id: RELAY_CHECKPOINT_ID,
        format: RELAY_FORMAT,
        batchId: randomUUID(),
        position: filter.reader.checkpoint(),
      };
      const outcome = await parts.store.commit([
        ...moveCheckpoint(batchId, next),
        ...notesOf(filter, sifted),
      ]);
      succeeded();
      if (outcome === 'conflict') return;
      batchId = next.batchId;
      if (fullBatchLength(records) === null) await sleep(REST_MS, undefined, { signal });
    }
  }

  standBack(): Promise<void> {
    const { parts, signal } = this;
    return standBack({ log: parts.log, signal, pauseMs: STAND_BACK_MS, checkpoint: () => this.checkpoint() });
  }

  private checkpoint(): Promise<RelayCheckpoint | null> {
    return unlessAborted(this.signal, this.parts.store.get(RELAY_CHECKPOINTS, RELAY_CHECKPOINT_ID));
  }

  /** Null if another relay moved the checkpoint meanwhile. */
  private async load(): Promise<{ filter: ResultFilter; batchId?: string } | null> {
    const { log, store, results } = this.parts;
    const isWanted = (settings: TableSettings): boolean =>
      isPublic(settings) && (results !== null || settings.rated);
    const checkpoint = await this.checkpoint();
    if (!checkpoint) return { filter: new ResultFilter(log.partitions, isWanted) };

    const { format, position, batchId } = checkpoint;
    if (format > RELAY_FORMAT)
      throw new CheckpointError(`The relay's notes have format ${format}, which only a later release reads.`);
    if (format < RELAY_FORMAT) {
      await store.commit([{ kind: 'remove', collection: RELAY_CHECKPOINTS, where: { batchId } }]);
      return this.load();
    }
    if (!(await checkpointFits(log, position, this.signal))) {
      throw new CheckpointError(
        'The relay has read another event log, or this one has lost records. ' +
          'Use the log and the database that belong together.',
      );
    }
    const streams = await store.find(RELAY_STREAMS, {});
    if ((await this.checkpoint())?.batchId !== batchId) return null;
    return { filter: new ResultFilter(log.partitions, isWanted, { position, streams }), batchId };
  }

  private async send(sifted: Sifted): Promise<void> {
    const { sequence, results, store } = this.parts;
    const entries: Entry[] = [
      ...sifted.finished.flatMap((item) => ('match' in item && matchEntryOf(item)) || []),
      ...sifted.erasedIds.map((playerId): Entry => ({ format: ENTRY_FORMAT, kind: 'erasure', playerId })),
    ];
    // The results go first: while they are refused, the retries must not fill the sequence, which never expires.
    if (results) await results.publish(await resultsOf(store, sifted));
    await Promise.all(
      entries.map((entry) =>
        sequence.append(0, entry.kind === 'match' ? entry.matchId : entry.playerId, JSON.stringify(entry)),
      ),
    );
  }
}

function moveCheckpoint(batchId: string | undefined, document: RelayCheckpoint): Change[] {
  if (batchId !== undefined)
    return [{ kind: 'replace', collection: RELAY_CHECKPOINTS, document, expect: { batchId } }];
  return [
    { kind: 'insert', collection: RELAY_CHECKPOINTS, document },
    { kind: 'remove', collection: RELAY_STREAMS, where: {} },
  ];
}

function notesOf({ streams }: ResultFilter, { touched, erasedIds }: Sifted): Change[] {
  const closed = [...touched].filter((stream) => !streams.has(stream));
  const changes = [
    ...[...touched]
      .flatMap((stream) => streams.get(stream) ?? [])
      .map((document): Change => ({ kind: 'put', collection: RELAY_STREAMS, document })),
    ...erasedIds.map((_id): Change => ({ kind: 'put', collection: ERASED_PLAYERS, document: { _id } })),
  ];
  if (closed.length > 0)
    changes.push({ kind: 'remove', collection: RELAY_STREAMS, where: { _id: { in: closed } } });
  return changes;
}
