import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { checkpointFits, type EventLog, type LogRecord, type Outlet, type Reporter } from '@gaigel/event-log';
import {
  CheckpointError,
  consumeWhileLeading,
  fullBatchLength,
  moveCheckpoint,
  saveOpenStreams,
  unlessAborted,
} from '@gaigel/projections';
import type { Change, DocumentStore } from '@gaigel/store';
import type { TableSettings } from '@gaigel/table';
import { type Entry, ENTRY_FORMAT, matchEntryOf } from '../ratings/entries';
import {
  ERASED_PLAYERS,
  RELAY_CHECKPOINT_ID,
  RELAY_CHECKPOINTS,
  RELAY_FORMAT,
  RELAY_STREAMS,
  type RelayCheckpoint,
} from './documents';
import { ResultFilter, type FilteredBatch } from './result-filter';
import { isPublic, resultsOf } from './results';

/** The relay pauses this long after a batch that was not full. Nobody waits for it, so it can save transactions. */
const REST_MS = 400;
const STANDBY_POLL_MS = 2000;

interface RelayState {
  filter: ResultFilter;
  /** The id in the stored checkpoint. It is missing before the first batch. */
  batchId?: string;
}

export interface RelayParts {
  log: EventLog;
  sequence: EventLog;
  results: Outlet | null;
  /** This must be a `ReadModelStore`, which follows the serving generation. */
  store: DocumentStore;
  logger: Reporter;
}

/**
 * Publishes the hands and matches that the log finishes, and only then moves its checkpoint. A crash or a second
 * relay can therefore repeat a record, which its reader drops by id, but never lose one.
 */
export class Relay {
  constructor(
    private readonly parts: RelayParts,
    private readonly signal: AbortSignal,
  ) {}

  /** Relays until another relay takes over, and then stands by. Call it in a loop. */
  run(onProgress: () => void): Promise<void> {
    const { parts, signal } = this;
    return consumeWhileLeading({
      log: parts.log,
      signal,
      load: async () => {
        // Publishing nothing creates the results topic.
        await parts.results?.publish([]);
        signal.throwIfAborted();
        const loaded = await this.load();
        return (
          loaded && {
            offsets: [...loaded.filter.reader.offsets],
            handle: (records) => this.handle(loaded, records),
          }
        );
      },
      afterBatch: async (records, outcome) => {
        onProgress();
        if (outcome === 'applied' && fullBatchLength(records) === null)
          await sleep(REST_MS, undefined, { signal });
      },
      readCheckpoint: () => this.checkpoint(),
      standbyPollMs: STANDBY_POLL_MS,
    });
  }

  private async handle(state: RelayState, records: LogRecord[]): Promise<'applied' | 'conflict'> {
    const { filter, batchId } = state;
    const filtered = filter.read(records);
    await unlessAborted(this.signal, this.send(filtered));
    const next: RelayCheckpoint = {
      _id: RELAY_CHECKPOINT_ID,
      format: RELAY_FORMAT,
      batchId: randomUUID(),
      position: filter.reader.checkpoint(),
    };
    state.batchId = next.batchId;
    return this.parts.store.commit([
      ...moveCheckpoint(RELAY_CHECKPOINTS, batchId, next, [RELAY_STREAMS]),
      ...saveOpenStreams(RELAY_STREAMS, filtered.touched, filter.streams),
      ...filtered.erasedIds.map((_id): Change => ({
        kind: 'put',
        collection: ERASED_PLAYERS,
        document: { _id },
      })),
    ]);
  }

  private checkpoint(): Promise<RelayCheckpoint | null> {
    return unlessAborted(this.signal, this.parts.store.get(RELAY_CHECKPOINTS, RELAY_CHECKPOINT_ID));
  }

  /** Returns null if another relay moved the checkpoint meanwhile. */
  private async load(): Promise<RelayState | null> {
    const { log, store, results } = this.parts;
    const isWanted = (settings: TableSettings): boolean =>
      isPublic(settings) && (results !== null || settings.rated);
    const checkpoint = await this.checkpoint();
    if (!checkpoint) return { filter: new ResultFilter(log.partitions, isWanted) };

    const { format, position, batchId } = checkpoint;
    if (format > RELAY_FORMAT)
      throw new CheckpointError(
        `The relay's checkpoint has format ${format}, which only a later release reads.`,
      );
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

  private async send(filtered: FilteredBatch): Promise<void> {
    const { sequence, results, store } = this.parts;
    const entries: Entry[] = [
      ...filtered.finished.flatMap((item) => ('match' in item && matchEntryOf(item)) || []),
      ...filtered.erasedIds.map((playerId): Entry => ({ format: ENTRY_FORMAT, kind: 'erasure', playerId })),
    ];
    // The results go first: while they are refused, the retries must not fill the sequence, which never expires.
    if (results) await results.publish(await resultsOf(store, filtered));
    await Promise.all(
      entries.map((entry) =>
        sequence.append(0, entry.kind === 'match' ? entry.matchId : entry.playerId, JSON.stringify(entry)),
      ),
    );
  }
}
