import type { AnyCollection } from '@gaigel/store';
import { type Generation, inGeneration, type Pointer } from './documents';
import type { Generations } from './generations';

/** A rebuild that has written nothing for this long was killed, or is cut off. */
const ABANDONED_AFTER_MS = 5 * 60_000;

/** Gives up the generation if it is still being built. */
export async function abandon(generations: Generations, number: number): Promise<void> {
  for (;;) {
    const pointer = await generations.readPointer();
    if (pointer.building?.number !== number) return;
    const to = { building: null, retired: [...pointer.retired, pointer.building] };
    if (await generations.movePointer(pointer, to, [generations.gate(number).closing()])) return;
  }
}

/**
 * Drops what a killed rebuild has left behind. Erasures never reach those documents, so this must not wait for the
 * next rebuild.
 */
export async function cleanUpAbandoned(generations: Generations, signal: AbortSignal): Promise<void> {
  const { building } = await generations.readPointer();
  if (building && (await generations.gate(building.number).isIdleFor(ABANDONED_AFTER_MS))) {
    await abandon(generations, building.number);
  }
  await dropRetired(generations, signal);
}

/** Drops the retired generations. Any number of processes may do this at once, and any of them may be killed. */
export async function dropRetired(generations: Generations, signal?: AbortSignal): Promise<void> {
  for (;;) {
    const pointer = await generations.readPointer();
    const [retired, ...others] = pointer.retired;
    if (!retired) return;
    await pointAliases(generations, pointer);
    for (const collection of generations.collectionsOf(retired)) {
      signal?.throwIfAborted();
      await generations.store.drop(inGeneration(collection, retired.number));
      // Generation 0 is stored under the plain name, so the alias can be made only after the drop.
      if (retired.number === 0) await pointAlias(generations, collection, pointer.serving);
    }
    // A process that was overtaken may have pointed an alias at a generation that no longer serves.
    if (!(await generations.movePointer(pointer, { retired: others })))
      await pointAliases(generations, await generations.readPointer());
  }
}

export async function dropCollections(generations: Generations, generation: Generation): Promise<void> {
  for (const collection of generations.collectionsOf(generation))
    await generations.store.drop(inGeneration(collection, generation.number));
}

async function pointAliases(generations: Generations, { serving }: Pointer): Promise<void> {
  for (const collection of generations.collectionsOf(serving))
    await pointAlias(generations, collection, serving);
}

/** Lets outside tools go on reading a collection under its plain name. */
async function pointAlias(
  generations: Generations,
  collection: AnyCollection,
  serving: Generation,
): Promise<void> {
  if (serving.number === 0 || collection.scope !== 'public') return;
  await generations.store.alias(collection.name, inGeneration(collection, serving.number));
}
