// This file changes imported hands that are already stored. Each is folded once more, and what that gives is undone,
// so a new model or metric needs no code here. Each part must be applied before the next is asked for, and is safe to
// repeat.
import {
  type AnyCollection,
  byPath,
  type Change,
  type DocumentStore,
  type StoredDocument,
} from '@gaigel/store';
import type { FinishedHand } from '../common/finished-hand';
import { placeOf } from '../hands/arrival';
import { HANDS, toArchivedHand } from '../hands/documents';
import { findHandEvents } from '../hands/queries';
import type { ImportLedger } from '../imports/ledger';
import { MODELS } from './models';
import type { LogPlace } from '../common/read-model';
import { mergeIncrements } from './merge-increments';

const HANDS_PER_PART = 100;

type Counters = { [name: string]: number | Counters | undefined };

interface StoredHand {
  finished: FinishedHand;
  place: LogPlace;
}

/** Leaves the stored documents as if these imported hands had never come. */
export async function* undoRemovedImports(store: DocumentStore, handIds: string[]): AsyncGenerator<Change[]> {
  for await (const hands of storedImports(store, handIds)) yield await undoing(store, hands);
}

/** Leaves the stored documents as if the amended hands had always had the occupants that the ledger gives them. */
export async function* reseatAmendedImports(
  store: DocumentStore,
  ledger: ImportLedger,
): AsyncGenerator<Change[]> {
  for await (const hands of storedImports(store, [...ledger.amendedIds])) {
    const reseated = hands.map(({ finished: { hand, events }, place }) => ({
      finished: { hand: { ...hand, occupants: ledger.occupantsOf(hand) }, events },
      place,
    }));
    yield [...(await undoing(store, hands)), ...folding(reseated)];
  }
}

async function* storedImports(store: DocumentStore, handIds: string[]): AsyncGenerator<StoredHand[]> {
  for (let from = 0; from < handIds.length; from += HANDS_PER_PART) {
    const ids = handIds.slice(from, from + HANDS_PER_PART);
    const hands = await store.find(HANDS, { where: { _id: { in: ids }, imported: true } });
    if (hands.length === 0) continue;
    const played = await findHandEvents(store, ids);
    yield hands.flatMap((document) => {
      // If its events are gone, another projector has just removed the hand, and this projector is about to lose the
      // race.
      const events = played.get(document._id);
      if (!events) return [];
      return { finished: { hand: toArchivedHand(document), events }, place: placeOf(document.arrival) };
    });
  }
}

function folding(hands: StoredHand[]): Change[] {
  return mergeIncrements(
    hands.flatMap(({ finished, place }) => MODELS.flatMap((model) => model.fold?.(finished, place) ?? [])),
  );
}

async function undoing(store: DocumentStore, hands: StoredHand[]): Promise<Change[]> {
  return (await Promise.all(folding(hands).map((change) => undone(store, change)))).flat();
}

async function undone(store: DocumentStore, change: Change): Promise<Change[]> {
  const { collection } = change;
  if (change.kind === 'insert') return [removing(collection, change.document._id)];
  if (change.kind !== 'increment') throw new TypeError(`A hand's "${change.kind}" cannot be undone.`);

  // An erasure that is under way may have removed a player's totals already.
  const stored = await store.get(collection, change.id);
  if (stored === null) return [];
  const { _id, ...counters } = stored as StoredDocument & Counters;
  for (const [path, amount] of byPath(change.amounts)) subtract(counters, path.split('.'), amount);
  if (Object.keys(counters).length === 0) return [removing(collection, _id)];
  return [{ kind: 'put', collection, document: { _id, ...counters } }];
}

/** No amount is zero or negative, so a counter that reaches zero would not exist without these hands. */
function subtract(counters: Counters, [name, ...rest]: string[], amount: number): void {
  const value = counters[name!];
  if (typeof value === 'number') counters[name!] = value - amount;
  else if (value) subtract(value, rest, amount);
  const left = counters[name!];
  if (typeof left === 'number' ? left <= 0 : Object.keys(left ?? {}).length === 0)
    Reflect.deleteProperty(counters, name!);
}

function removing(collection: AnyCollection, _id: string): Change {
  return { kind: 'remove', collection, where: { _id } };
}
