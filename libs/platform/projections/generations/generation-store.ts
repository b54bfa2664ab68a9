import type {
  AnyCollection,
  Change,
  Collection,
  DocumentStore,
  Query,
  QueryPlan,
  StoredDocument,
  StoreSnapshot,
} from '@gaigel/store';
import { inGeneration } from './documents';
import type { Generations } from './generations';

export class RetiredError extends Error {
  override readonly name = 'RetiredError';
}

/**
 * A store that takes the collections of the read models from one generation, and all others from the underlying
 * store.
 */
export abstract class GenerationStore implements DocumentStore {
  protected readonly underlying: DocumentStore;

  constructor(protected readonly generations: Generations) {
    this.underlying = generations.store;
  }

  /** Runs the work with the number of the generation to use. */
  protected abstract reading<Result>(work: (number: number) => Promise<Result>): Promise<Result>;

  abstract commit(changes: Change[]): Promise<'applied' | 'conflict'>;

  prepare(collections: AnyCollection[]): Promise<void> {
    return this.reading((number) =>
      this.underlying.prepare(collections.map((each) => this.place(each, number))),
    );
  }

  find<Document extends StoredDocument>(collection: Collection<Document>, query: Query): Promise<Document[]> {
    return this.read(collection, (placed) => this.underlying.find(placed, query));
  }

  explain(collection: AnyCollection, query: Query): Promise<QueryPlan> {
    return this.read(collection, (placed) => this.underlying.explain(placed, query));
  }

  get<Document extends StoredDocument>(
    collection: Collection<Document>,
    id: string,
  ): Promise<Document | null> {
    return this.read(collection, (placed) => this.underlying.get(placed, id));
  }

  purge(collections: AnyCollection[]): Promise<void> {
    return this.reading((number) =>
      this.underlying.purge(collections.map((each) => this.place(each, number))),
    );
  }

  /** Like `alias` and `snapshot`, this takes the collection's stored name, and adds no generation to it. */
  drop(collection: AnyCollection): Promise<void> {
    return this.underlying.drop(collection);
  }

  alias(name: string, collection: AnyCollection): Promise<void> {
    return this.underlying.alias(name, collection);
  }

  snapshot(collections: AnyCollection[]): Promise<StoreSnapshot> {
    return this.underlying.snapshot(collections);
  }

  close(): Promise<void> {
    return this.underlying.close();
  }

  protected commitTo(number: number, changes: Change[]): Promise<'applied' | 'conflict' | 'closed'> {
    const placed = changes.map((change) => ({
      ...change,
      collection: this.place(change.collection, number),
    }));
    return this.generations.gate(number).commit(placed);
  }

  private place(collection: AnyCollection, number: number): AnyCollection {
    return this.generations.owns(collection) ? inGeneration(collection, number) : collection;
  }

  private read<Document extends StoredDocument, Result>(
    collection: Collection<Document>,
    work: (placed: Collection<Document>) => Promise<Result>,
  ): Promise<Result> {
    return this.generations.owns(collection)
      ? this.reading((number) => work(inGeneration(collection, number)))
      : work(collection);
  }
}

/** The store of the generation that a rebuild fills. */
export class BuildingStore extends GenerationStore {
  constructor(
    generations: Generations,
    private readonly number: number,
  ) {
    super(generations);
  }

  protected reading<Result>(work: (number: number) => Promise<Result>): Promise<Result> {
    return work(this.number);
  }

  async commit(changes: Change[]): Promise<'applied' | 'conflict'> {
    const outcome = await this.commitTo(this.number, changes);
    if (outcome === 'closed') throw new RetiredError(`Generation ${this.number} takes no more writes.`);
    return outcome;
  }
}
