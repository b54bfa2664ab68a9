import type { AnyCollection, Collection } from '@gaigel/store';
import { MODEL_COLLECTIONS } from '@gaigel/read-models';
import { PROJECTOR_COLLECTIONS } from '../projector/documents';

/** Every generation has these to itself. */
export const GENERATION_COLLECTIONS: AnyCollection[] = [...PROJECTOR_COLLECTIONS, ...MODEL_COLLECTIONS];

export interface Generation {
  number: number;
  format: number;
  /** So that a release with other models can drop them. */
  collections: Pick<AnyCollection, 'name' | 'scope'>[];
}

export const POINTER_ID = 'pointer';

export interface Pointer {
  _id: typeof POINTER_ID;
  /** New with every change; the compare-and-set is on this. */
  changeId: string;
  serving: Generation;
  building: Generation | null;
  /** Still to be dropped. */
  retired: Generation[];
  /** No number is used twice. */
  lastNumber: number;
}

export const POINTERS: Collection<Pointer> = { name: 'generations', scope: 'public', indexes: [] };

/** Every write to a generation rewrites its gate in the same transaction. A retired one has none. */
export interface GateDocument {
  _id: string;
  writeId: string;
  /** Both in milliseconds since 1970. A wrong clock can delay a writer, but never lets a write slip by. */
  writtenAt: number;
  heldUntil: number;
}

export const GATES: Collection<GateDocument> = { name: 'generation_gates', scope: 'public', indexes: [] };

const keyOf = ({ scope, name }: AnyCollection): string => `${scope}/${name}`;
const GENERATION_KEYS = new Set(GENERATION_COLLECTIONS.map(keyOf));

export function belongsToGenerations(collection: AnyCollection): boolean {
  return GENERATION_KEYS.has(keyOf(collection));
}

/** The first generation has the bare names. */
export function inGeneration<Named extends { name: string }>(collection: Named, number: number): Named {
  return number === 0 ? collection : { ...collection, name: `${collection.name}_g${number}` };
}
