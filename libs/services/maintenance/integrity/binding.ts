import { randomUUID } from 'node:crypto';
import { keyCollection, sharedRandom } from '@gaigel/accounts';
import { Closers, createLogger } from '@gaigel/runtime';
import { openLog, openRatingsSequence, openStore } from '@gaigel/deployment';
import { appendMarker, digestOf, type IdentifiableLog, LogUnavailableError } from '@gaigel/event-log';
import type { Collection, DocumentStore } from '@gaigel/store';
import type { Part, StorageSettings } from './findings';

// A log is known by its first record, which holds a random id and never changes. The store keeps the digests of
// those of the event log and the ratings sequence. No log has to be rewritten for this, nodes that bind at once
// all arrive at the same digests, and a restored backup has the same ones as its original.

export const BINDING_ID = 'binding';

export interface Bound {
  _id: typeof BINDING_ID;
  state: 'bound';
  events: string;
  ratings: string;
}

export type Binding =
  | Bound
  /**
   * This state is written before anything else on fresh storage, so that an interrupted first start is not taken for
   * a loss.
   */
  | { _id: typeof BINDING_ID; state: 'creating' }
  | { _id: typeof BINDING_ID; state: 'recovering'; lost: Part[] };

export const BINDINGS: Collection<Binding> = { name: 'binding', scope: 'private', indexes: [] };

/** Ties the read models, which MongoDB keeps in another database, to the same event log. */
export const READ_MODEL_BINDINGS: Collection<Pick<Bound, '_id' | 'events'>> = {
  name: 'binding',
  scope: 'public',
  indexes: [],
};

export const SILENT = createLogger({ logLevel: 'silent' });

/** Writes the binding, and creates the store if there is none. An `insert` gives way to a node that was first. */
export async function writeBinding(
  settings: StorageSettings,
  kind: 'insert' | 'put',
  document: Binding,
): Promise<void> {
  const store = await openStore(settings);
  try {
    await store.prepare([BINDINGS]);
    await store.commit([{ kind, collection: BINDINGS, document }]);
  } finally {
    await store.close();
  }
}

/**
 * Creates the parts that are missing, and binds all as they then are. It checks nothing. Every step is safe to
 * repeat and to race.
 */
export async function bindStorage(settings: StorageSettings): Promise<void> {
  const closers = new Closers();
  try {
    const store = closers.closeLater(await openStore(settings));
    const log = closers.closeLater(await openLog(settings, SILENT));
    const sequence = closers.closeLater(await openRatingsSequence(settings, SILENT));
    await store.prepare([BINDINGS, READ_MODEL_BINDINGS, keyCollection]);
    // This gives every bound store a key, so a bound store without keys must have been emptied.
    const id = await sharedRandom(store, 'installation', 12);
    const events = await identify(log, `${id}/${randomUUID()}`);
    // The sequence's marker follows from the event log, so a copy that was restored from before this binding gets the
    // same one.
    await save(store, events, await identify(sequence, `ratings of ${events}`));
  } finally {
    await closers.run(SILENT);
  }
}

async function identify(log: IdentifiableLog, markerId: string): Promise<string> {
  if ((await log.endOffsets())[0] === 0) await appendMarker(log, 0, markerId);
  const first = await log.firstRecord();
  if (first === null) throw new LogUnavailableError('The log did not give back its first record. Try again.');
  return digestOf(first);
}

async function save(store: DocumentStore, events: string, ratings: string): Promise<void> {
  const ofReadModels = { _id: BINDING_ID, events } as const;
  const binding: Bound = { ...ofReadModels, state: 'bound', ratings };
  await store.commit([
    { kind: 'put', collection: BINDINGS, document: binding },
    { kind: 'put', collection: READ_MODEL_BINDINGS, document: ofReadModels },
  ]);
}
