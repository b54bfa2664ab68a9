import type { AnyCollection, Change, DocumentStore, StoredDocument } from '@gaigel/store';
import { placeOf } from '../hands/arrival';
import { HANDS, toArchivedHand } from '../hands/documents';
import { findHandEvents } from '../hands/queries';
import { MODELS } from '../models';
import { mergeIncrements } from './merge-increments';

const HANDS_PER_PART = 100;

type Counters = { [name: string]: number | Counters | undefined };

/**
 * Leaves the stored documents as if these imported hands had never come. Each hand is folded once more, and what that
 * gives is undone, so a new model or metric needs no code here. Each part must be applied before the next is asked for.
 */
export async function* unfolding(store: DocumentStore, handIds: string[]): AsyncGenerator<Change[]> {
  for (let from = 0; from < handIds.length; from += HANDS_PER_PART) {
    const ids = handIds.slice(from, from + HANDS_PER_PART);
    const hands = await store.find(HANDS, { where: { _id: { in: ids }, imported: true } });
    if (hands.length === 0) continue;
    const events = await findHandEvents(store, ids);
    const folded = hands.flatMap((document) => {
      // Without its events another projector has just removed it, and this one is about to lose its checkpoint.
      const played = events.get(document._id);
      const finished = played && { hand: toArchivedHand(document), events: played };
      return finished
        ? MODELS.flatMap((model) => model.fold?.(finished, placeOf(document.arrival)) ?? [])
        : [];
    });
    yield (await Promise.all(mergeIncrements(folded).map((change) => undone(store, change)))).flat();
  }
}

async function undone(store: DocumentStore, change: Change): Promise<Change[]> {
  const { collection } = change;
  if (change.kind === 'insert') return [removing(collection, change.document._id)];
  if (change.kind !== 'increment') throw new TypeError(`A hand's "${change.kind}" cannot be undone.`);

  // An erasure that is under way may have removed a player's totals already.
  const stored = await store.get(collection, change.id);
  if (stored === null) return [];
  const { _id, ...counters } = stored as StoredDocument & Counters;
  for (const [path, amount] of Object.entries(change.amounts)) subtract(counters, path.split('.'), amount);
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
