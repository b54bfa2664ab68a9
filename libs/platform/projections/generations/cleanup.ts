import type { AnyCollection, DocumentStore } from '@gaigel/store';
import { type Generation, GENERATION_COLLECTIONS, inGeneration, type Pointer } from './documents';
import { Gate } from './gate';
import { movePointer, readPointer } from './generations';

/** A rebuild that has written nothing for this long was killed, or is cut off. */
const ABANDONED_AFTER_MS = 5 * 60_000;

/** Gives up the generation if it is still being built. */
export async function abandon(store: DocumentStore, number: number): Promise<void> {
  for (;;) {
    const pointer = await readPointer(store);
    if (pointer.building?.number !== number) return;
    const to = { building: null, retired: [...pointer.retired, pointer.building] };
    if (await movePointer(store, pointer, to, [new Gate(store, number).closing()])) return;
  }
}

/** Nobody erases a player from what a killed rebuild left behind, so that must not wait for the next one. */
export async function clearUpAbandoned(store: DocumentStore, signal: AbortSignal): Promise<void> {
  const { building } = await readPointer(store);
  if (building && (await new Gate(store, building.number).isIdleFor(ABANDONED_AFTER_MS))) {
    await abandon(store, building.number);
  }
  await dropRetired(store, signal);
}

/** Any number of processes may do this at once, and any of them may be killed. */
export async function dropRetired(store: DocumentStore, signal?: AbortSignal): Promise<void> {
  for (;;) {
    const pointer = await readPointer(store);
    const [retired, ...others] = pointer.retired;
    if (!retired) return;
    await pointAliases(store, pointer);
    for (const collection of collectionsOf(retired)) {
      signal?.throwIfAborted();
      await store.drop(inGeneration(collection, retired.number));
      // The first generation stood in the way of its own name.
      if (retired.number === 0) await pointAlias(store, collection, pointer.serving);
    }
    // Whoever was overtaken may have pointed an alias at a generation that serves no more.
    if (!(await movePointer(store, pointer, { retired: others })))
      await pointAliases(store, await readPointer(store));
  }
}

export async function dropCollections(store: DocumentStore, generation: Generation): Promise<void> {
  for (const collection of collectionsOf(generation))
    await store.drop(inGeneration(collection, generation.number));
}

/** With those that this release may have added to an older generation, so that its queries could run. */
export function collectionsOf({ collections }: Generation): AnyCollection[] {
  const all = [...collections, ...GENERATION_COLLECTIONS];
  return [
    ...new Map(all.map(({ name, scope }) => [`${scope}/${name}`, { name, scope, indexes: [] }])).values(),
  ];
}

async function pointAliases(store: DocumentStore, { serving }: Pointer): Promise<void> {
  for (const collection of collectionsOf(serving)) await pointAlias(store, collection, serving);
}

/** Tools from outside go on asking for the bare name. */
async function pointAlias(
  store: DocumentStore,
  collection: AnyCollection,
  serving: Generation,
): Promise<void> {
  if (serving.number === 0 || collection.scope !== 'public') return;
  await store.alias(collection.name, inGeneration(collection, serving.number));
}
