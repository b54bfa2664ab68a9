import type { LogName } from '@gaigel/deployment';
import { type Checkpoint, offsetsExceed } from '@gaigel/event-log';
import type { Binding } from './binding';
import type { Finding } from './findings';

export interface StoreState {
  /** The binding is null in a store that no node of this release has started on. */
  binding: Binding | null;
  /** The identity of the event log that the read models are bound to. */
  readModelsLog: string | null;
  hasKeys: boolean;
  hasAccounts: boolean;
  positions: Record<'projector' | 'relay' | 'rater' | 'snapshot', Checkpoint | null>;
}

export interface LogState {
  /** The digest of the log's first record. */
  identity: string | null;
  ends: number[];
  /** Whether the log holds the records at which the stored checkpoints stand. */
  fitsPositions: boolean;
}

/** A part that does not exist is null. */
export interface StorageState extends Record<LogName, LogState | null> {
  store: StoreState | null;
}

export function hasRecords(log: LogState | null): boolean {
  return log?.ends.some((end) => end > 0) ?? false;
}

/** Whether a server has ever started on the store. */
export function isUsed(store: StoreState | null): boolean {
  return store !== null && (store.hasKeys || store.hasAccounts);
}

export function hasShrunk(ends: number[], earlier: number[]): boolean {
  return offsetsExceed(earlier, ends);
}

/** Returns what is wrong with the storage, with at most one finding for each part. */
export function diagnose(state: StorageState, earlier?: StorageState): Finding[] {
  const { store } = state;
  if (store?.binding?.state === 'recovering')
    return store.binding.lost.map((part) => ({ part, kind: 'recovering' }));

  const [events, ratings] = [diagnoseLog('events', state, earlier), diagnoseLog('ratings', state, earlier)];
  const ofStore = diagnoseStore(state, earlier);
  const ofReadModels = diagnoseReadModels(state, earlier);
  // Where both logs disagree with the store, the store is the odd one out.
  if (events === 'foreign' && ratings === 'foreign') return [{ part: 'store', kind: 'foreign' }];
  // The checkpoints in another installation's read models say nothing about these logs.
  const unlessExplained = (kind: Verdict): Verdict =>
    ofReadModels === 'foreign' && kind === 'shortened' ? null : kind;
  const verdicts = {
    events: unlessExplained(events),
    ratings: unlessExplained(ratings),
    store: ofStore,
    readModels: ofStore ? null : ofReadModels,
  };
  return Object.entries(verdicts).flatMap(([part, kind]) => (kind ? [{ part, kind } as Finding] : []));
}

type Verdict = 'missing' | 'empty' | 'shortened' | 'foreign' | null;

function diagnoseLog(name: LogName, state: StorageState, earlier?: StorageState): Verdict {
  const { store, [name]: log } = state;
  const before = earlier?.[name];
  const identity = before?.identity ?? (store?.binding?.state === 'bound' ? store.binding[name] : null);
  if (!log) return identity !== null || before || mustExist(name, store) ? 'missing' : null;
  if (!hasRecords(log) && (identity !== null || !log.fitsPositions || mustHaveRecords(name, store)))
    return 'empty';
  if (identity !== null && log.identity !== identity) return 'foreign';
  return !log.fitsPositions || (before && hasShrunk(log.ends, before.ends)) ? 'shortened' : null;
}

/** Whether a log must exist although there is no binding. Only the store's contents can show that. */
function mustExist(name: LogName, store: StoreState | null): boolean {
  if (!store || store.binding) return false;
  const { projector, relay, rater, snapshot } = store.positions;
  // A server opens the event log before it writes its keys, and the relay starts once the sequence is open.
  return name === 'events'
    ? isUsed(store) || (projector ?? relay ?? snapshot) !== null
    : (relay ?? rater) !== null;
}

/**
 * A store with accounts implies records, because a server writes to the event log before it is ready to make an
 * account.
 */
function mustHaveRecords(name: LogName, store: StoreState | null): boolean {
  return name === 'events' && store?.binding === null && store.hasAccounts;
}

function diagnoseStore({ store, events, ratings }: StorageState, earlier?: StorageState): Verdict {
  const before = earlier?.store?.binding;
  if (!store) return hasRecords(events) || hasRecords(ratings) || earlier?.store ? 'missing' : null;
  const { binding } = store;
  if (before?.state === 'bound') {
    if (binding?.state !== 'bound') return 'empty';
    if (binding.events !== before.events) return 'foreign';
  }
  if (binding) return binding.state === 'bound' && !store.hasKeys ? 'empty' : null;
  return !isUsed(store) && (hasRecords(events) || hasRecords(ratings)) ? 'empty' : null;
}

/** Read models that are missing at a start are projected anew, with nothing lost. A running node cannot do that. */
function diagnoseReadModels({ store }: StorageState, earlier?: StorageState): Verdict {
  if (store?.binding?.state !== 'bound') return null;
  if (store.readModelsLog === null) return earlier?.store?.readModelsLog ? 'empty' : null;
  return store.readModelsLog === store.binding.events ? null : 'foreign';
}
