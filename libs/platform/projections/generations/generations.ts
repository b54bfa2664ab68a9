import { randomUUID } from 'node:crypto';
import type { AnyCollection, Change, DocumentStore } from '@gaigel/store';
import { CheckpointError } from '../consumer/checkpoint';
import {
  GATES,
  type Generation,
  type Pointer,
  POINTER_ID,
  POINTERS,
  type ReadModelSchema,
} from './documents';
import { Gate } from './gate';

const keyOf = ({ scope, name }: Pick<AnyCollection, 'name' | 'scope'>): string => `${scope}/${name}`;

/** The generations of read models in one store, and the pointer that says which of them serves. */
export class Generations {
  private readonly keys: Set<string>;

  constructor(
    readonly store: DocumentStore,
    readonly schema: ReadModelSchema,
  ) {
    this.keys = new Set(schema.collections.map(keyOf));
  }

  /** Whether each generation has its own copy of the collection. */
  owns(collection: AnyCollection): boolean {
    return this.keys.has(keyOf(collection));
  }

  /** A generation's collections, and those that this release may have added to it so that its queries could run. */
  collectionsOf({ collections }: Generation): AnyCollection[] {
    const all = [...collections, ...this.schema.collections];
    return [
      ...new Map(
        all.map(({ name, scope }) => [keyOf({ name, scope }), { name, scope, indexes: [] }]),
      ).values(),
    ];
  }

  gate(number: number): Gate {
    return new Gate(this.store, number);
  }

  /** Describes a generation in this release's format. It stores nothing. */
  describe(number: number): Generation {
    const collections = this.schema.collections.map(({ name, scope }) => ({ name, scope }));
    return { number, format: this.schema.format, collections };
  }

  /** Creates the pointer, and with it the first generation, if the store has none. */
  async preparePointer(): Promise<Pointer> {
    await this.store.prepare([POINTERS, GATES]);
    for (;;) {
      const stored = await this.store.get(POINTERS, POINTER_ID);
      if (stored) return stored;
      const document: Pointer = {
        _id: POINTER_ID,
        changeId: randomUUID(),
        serving: this.describe(0),
        building: null,
        retired: [],
        lastNumber: 0,
      };
      await this.store.commit([{ kind: 'insert', collection: POINTERS, document }, this.gate(0).opening()]);
    }
  }

  async readPointer(): Promise<Pointer> {
    return (await this.store.get(POINTERS, POINTER_ID)) ?? this.preparePointer();
  }

  /** Returns false if the pointer has changed since it was read, or if one of the other changes conflicts. */
  async movePointer(from: Pointer, to: Partial<Pointer>, others: Change[] = []): Promise<boolean> {
    const document: Pointer = { ...from, ...to, changeId: randomUUID() };
    const move: Change = {
      kind: 'replace',
      collection: POINTERS,
      document,
      expect: { changeId: from.changeId },
    };
    return (await this.store.commit([move, ...others])) === 'applied';
  }

  refuseNewerFormat({ format }: Generation): void {
    if (format <= this.schema.format) return;
    throw new CheckpointError(
      `The read models have format ${format}, but this release writes format ${this.schema.format}. ` +
        'Run the release that wrote them, or go back to this one with "gaigel rebuild --downgrade".',
    );
  }
}
