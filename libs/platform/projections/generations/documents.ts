import type { AnyCollection, Collection } from '@gaigel/store';

/** What a release stores in each generation of its read models. */
export interface ReadModelSchema {
  /** Read models of an older format are rebuilt, and those of a newer one are never written to. */
  format: number;
  /** Every generation has its own copy of these. */
  collections: AnyCollection[];
}

/** One complete set of read models. A rebuild fills a new one while the old one serves. */
export interface Generation {
  number: number;
  format: number;
  /** The collections are listed, so that a release with other models can drop them. */
  collections: Pick<AnyCollection, 'name' | 'scope'>[];
}

export const POINTER_ID = 'pointer';

export interface Pointer {
  _id: typeof POINTER_ID;
  /** Every change sets a new id, and expects the one that it has read. */
  changeId: string;
  serving: Generation;
  building: Generation | null;
  /** The generations that are still to be dropped. */
  retired: Generation[];
  /** The highest generation number so far. No number is used twice. */
  lastNumber: number;
}

export const POINTERS: Collection<Pointer> = { name: 'generations', scope: 'public', indexes: [] };

/** Every write to a generation rewrites its gate in the same transaction. A retired generation has no gate. */
export interface GateDocument {
  _id: string;
  writeId: string;
  /** Both times are in milliseconds since 1970. A wrong clock can delay a writer, but never lets a write slip by. */
  writtenAt: number;
  heldUntil: number;
}

export const GATES: Collection<GateDocument> = { name: 'generation_gates', scope: 'public', indexes: [] };

/** The name under which a generation stores a collection. Generation 0 uses the plain name. */
export function inGeneration<Named extends { name: string }>(collection: Named, number: number): Named {
  return number === 0 ? collection : { ...collection, name: `${collection.name}_g${number}` };
}
