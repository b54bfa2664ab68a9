import { randomUUID } from 'node:crypto';
import type { Change, DocumentStore } from '@gaigel/store';
import { PROJECTION_FORMAT } from '@gaigel/read-models';
import { CheckpointError } from '../projector/projection';
import {
  GATES,
  type Generation,
  GENERATION_COLLECTIONS,
  type Pointer,
  POINTER_ID,
  POINTERS,
} from './documents';
import { Gate } from './gate';

export function newGeneration(number: number): Generation {
  const collections = GENERATION_COLLECTIONS.map(({ name, scope }) => ({ name, scope }));
  return { number, format: PROJECTION_FORMAT, collections };
}

/** Creates the pointer, and with it the first generation, if the store has none. */
export async function preparePointer(store: DocumentStore): Promise<Pointer> {
  await store.prepare([POINTERS, GATES]);
  for (;;) {
    const stored = await store.get(POINTERS, POINTER_ID);
    if (stored) return stored;
    const document: Pointer = {
      _id: POINTER_ID,
      changeId: randomUUID(),
      serving: newGeneration(0),
      building: null,
      retired: [],
      lastNumber: 0,
    };
    await store.commit([{ kind: 'insert', collection: POINTERS, document }, new Gate(store, 0).opening()]);
  }
}

export async function readPointer(store: DocumentStore): Promise<Pointer> {
  return (await store.get(POINTERS, POINTER_ID)) ?? preparePointer(store);
}

/** False if the pointer has changed since it was read, or one of the other changes conflicts. */
export async function movePointer(
  store: DocumentStore,
  from: Pointer,
  to: Partial<Pointer>,
  others: Change[] = [],
): Promise<boolean> {
  const document: Pointer = { ...from, ...to, changeId: randomUUID() };
  const expect = { changeId: from.changeId };
  return (
    (await store.commit([{ kind: 'replace', collection: POINTERS, document, expect }, ...others])) ===
    'applied'
  );
}

export function refuseNewerFormat({ format }: Generation): void {
  if (format <= PROJECTION_FORMAT) return;
  throw new CheckpointError(
    `The read models have format ${format}, but this release writes format ${PROJECTION_FORMAT}. ` +
      'Run the release that wrote them, or go back to this one with "gaigel rebuild --downgrade".',
  );
}
