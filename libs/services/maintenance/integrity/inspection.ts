import { setTimeout as sleep } from 'node:timers/promises';
import { accountCollection, keyCollection } from '@gaigel/accounts';
import { StorageDamagedError } from '@gaigel/damage';
import { findLog, findStore, type LogName, sqliteFileOf } from '@gaigel/deployment';
import { type Checkpoint, checkpointFits, digestOf, type IdentifiableLog } from '@gaigel/event-log';
import { snapshotPosition } from '@gaigel/streams';
import { readPositions } from '@gaigel/read-models';
import { type DocumentStore, withoutPreparing } from '@gaigel/store';
import { type Binding, BINDING_ID, BINDINGS, READ_MODEL_BINDINGS } from './binding';
import { type Finding, type StorageSettings } from './findings';
import { diagnose, type LogState, type StorageState, type StoreState } from './diagnose';
import { checkSqliteFile } from './sqlite-files';

/** A broker can be a moment behind the others in knowing of a topic, or of a new leader. */
const RECHECK_AFTER_MS = 2000;

export interface InspectionOptions {
  /** Whether to read every page of the SQLite files, which blocks the thread. */
  readsAllPages?: boolean;
  /** What a running process found earlier. Any of it that is gone now is a finding. */
  earlier?: StorageState;
  signal?: AbortSignal;
}

/** One look at the storage, which creates and changes nothing. The parts that it found stay open until `close`. */
export class Inspection {
  readonly logs: Record<LogName, IdentifiableLog | null> = { events: null, ratings: null };
  store: DocumentStore | null = null;
  state!: StorageState;
  findings: Finding[] = [];

  /**
   * Rejects during an outage. Findings count only if a second look has some too: the parts are not read at one
   * moment, and the first look may have fallen into another node's first start.
   */
  static async of(settings: StorageSettings, options: InspectionOptions = {}): Promise<Inspection> {
    const first = await new Inspection(settings, options).run();
    if (first.findings.every(({ kind }) => kind === 'corrupt')) return first;
    await first.close();
    if (settings.storage.kind === 'cluster')
      await sleep(RECHECK_AFTER_MS, undefined, { signal: options.signal });
    return new Inspection(settings, options).run();
  }

  private constructor(
    private readonly settings: StorageSettings,
    private readonly options: InspectionOptions,
  ) {}

  async close(): Promise<void> {
    await Promise.allSettled([this.logs.events?.close(), this.logs.ratings?.close(), this.store?.close()]);
  }

  private async run(): Promise<this> {
    try {
      // The store goes first: whatever it says was read from a log must then be in that log.
      const store = await this.unlessCorrupt('store', () => this.readStore());
      const { projector, relay, rater, snapshot } = store?.positions ?? {};
      const readings = [
        this.unlessCorrupt('events', () => this.readLog('events', [projector, relay, snapshot])),
        this.unlessCorrupt('ratings', () => this.readLog('ratings', [rater])),
      ] as const;
      // If one reading fails, the other must end before the log that it has opened can be closed.
      await Promise.allSettled(readings);
      const [events, ratings] = await Promise.all(readings);
      this.state = { store, events, ratings };
      const corrupt = new Set(this.findings.map(({ part }) => part));
      this.findings.push(
        ...diagnose(this.state, this.options.earlier).filter(({ part }) => !corrupt.has(part)),
      );
      if (this.findings.length > 0) for (const log of Object.values(this.logs)) await log?.confirmCurrent?.();
      return this;
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  private async unlessCorrupt<State>(
    part: LogName | 'store',
    read: () => Promise<State | null>,
  ): Promise<State | null> {
    const { storage } = this.settings;
    try {
      if (storage.kind !== 'cluster' && this.options.readsAllPages)
        checkSqliteFile(sqliteFileOf(storage.dataDir, part));
      return await read();
    } catch (error) {
      if (!(error instanceof StorageDamagedError)) throw error;
      this.findings.push({ part, kind: 'corrupt', text: error.finding });
      return null;
    }
  }

  private async readStore(): Promise<StoreState | null> {
    this.store = await findStore(this.settings);
    if (!this.store) return null;
    const reader = withoutPreparing(this.store);
    const bindings = await readBindings(this.store);
    const [keys, accounts, positions, snapshot] = await Promise.all([
      reader.find(keyCollection, { limit: 1 }),
      reader.find(accountCollection, { limit: 1 }),
      readPositions(reader),
      snapshotPosition(reader),
    ]);
    return {
      ...bindings,
      hasKeys: keys.length > 0,
      hasAccounts: accounts.length > 0,
      positions: { ...positions, snapshot },
    };
  }

  private async readLog(
    name: LogName,
    positions: (Checkpoint | null | undefined)[],
  ): Promise<LogState | null> {
    const { signal } = this.options;
    const log = (this.logs[name] = await findLog(this.settings, name, signal));
    if (!log) return null;
    const fits = await Promise.all(
      positions.flatMap((position) => (position ? checkpointFits(log, position, signal) : [])),
    );
    return { ...(await readEdges(log)), fitsPositions: !fits.includes(false) };
  }
}

export async function readBindings(
  store: DocumentStore,
): Promise<{ binding: Binding | null; readModelsLog: string | null }> {
  const reader = withoutPreparing(store);
  const binding = await reader.get(BINDINGS, BINDING_ID);
  return { binding, readModelsLog: (await reader.get(READ_MODEL_BINDINGS, BINDING_ID))?.events ?? null };
}

export async function readEdges(log: IdentifiableLog): Promise<Pick<LogState, 'identity' | 'ends'>> {
  const ends = await log.endOffsets();
  const first = await log.firstRecord();
  return { identity: first === null ? null : digestOf(first), ends };
}
