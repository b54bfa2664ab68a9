import {
  type ClientSession,
  type Collection as MongoCollection,
  type Db,
  type FindCursor,
  MongoClient,
  MongoServerError,
} from 'mongodb';
import {
  type AnyCollection,
  type Change,
  type Collection,
  type DocumentStore,
  type Query,
  type QueryPlan,
  QueryTooSlowError,
  type StoredDocument,
  type StoreSnapshot,
} from '../document-store';
import { checkedPath } from '../filter';
import { databaseNameOf } from './database-name';
import { isDuplicateKey, isQueryTimeout, toSafeError } from './errors';
import { healthOf, type MongoHealth } from './health';
import { planOf } from './plan';
import { failStuckWrites } from './stuck-writes';
import { withoutDates } from './times';
import { inTransaction } from './transaction';
import { toMongoFilter, toMongoIndex, toMongoWrite } from './translate';
import { pointView } from './views';

const NAMESPACE_EXISTS = 48;
const WRITE_TIMEOUT_MS = 10_000;
const CHANGES_PER_WRITE = 250;
const ZSTD = { storageEngine: { wiredTiger: { configString: 'block_compressor=zstd' } } };

export async function openMongoStore(url: string): Promise<DocumentStore> {
  const { client, database } = createClient(url);
  try {
    await client.connect();
    const hello = await client.db('admin').command({ hello: 1 });
    if (hello.setName === undefined && hello.msg !== 'isdbgrid') {
      throw new Error(
        'MongoDB must run as a replica set, because Gaigel needs transactions. ' +
          'One member is enough: start mongod with --replSet rs0, then run rs.initiate() once.',
      );
    }
  } catch (error) {
    await client.close();
    throw toSafeError(error);
  }
  return new MongoStore(client, database);
}

export async function inspectMongo(url: string): Promise<MongoHealth> {
  await (await openMongoStore(url)).close();
  const { client, database } = createClient(url);
  return withSafeErrors(() => healthOf(client, database)).finally(() => client.close());
}

function createClient(url: string): { client: MongoClient; database: string } {
  failStuckWrites();
  try {
    const database = databaseNameOf(url);
    const client = new MongoClient(url, {
      appName: `gaigel/${database}`,
      readPreference: 'primary',
      readConcern: { level: 'majority' },
      writeConcern: { w: 'majority', journal: true, wtimeoutMS: WRITE_TIMEOUT_MS },
      ignoreUndefined: true,
      serverSelectionTimeoutMS: 2000,
      // If no heartbeat arrives for the sum of these two times, the operations that are waiting fail too.
      heartbeatFrequencyMS: 2000,
      connectTimeoutMS: 4000,
    });
    return { client, database };
  } catch {
    // The driver's message may quote the URL, password and all.
    throw new Error(
      'The MongoDB URL is not valid. It has the form mongodb://[user:password@]host[:port][/database][?options], ' +
        'with special characters percent-encoded.',
    );
  }
}

class MongoStore implements DocumentStore {
  private readonly databases: Record<AnyCollection['scope'], Db>;

  constructor(
    private readonly client: MongoClient,
    database: string,
  ) {
    this.databases = { public: client.db(database), private: client.db(`${database}_private`) };
  }

  async prepare(collections: AnyCollection[]): Promise<void> {
    await withSafeErrors(() => Promise.all(collections.map((collection) => this.create(collection))));
  }

  async find<Document extends StoredDocument>(
    collection: Collection<Document>,
    query: Query,
  ): Promise<Document[]> {
    // MongoDB takes a limit of zero for no limit.
    if (query.limit === 0) return [];
    try {
      const documents = await this.cursor<Document>(collection, query).toArray();
      return documents.map((document) => withoutDates(collection, document));
    } catch (error) {
      if (query.timeoutMs !== undefined && isQueryTimeout(error))
        throw new QueryTooSlowError(query.timeoutMs);
      throw toSafeError(error);
    }
  }

  explain(collection: AnyCollection, query: Query): Promise<QueryPlan> {
    return withSafeErrors(async () => planOf(await this.cursor(collection, query).explain('queryPlanner')));
  }

  async get<Document extends StoredDocument>(
    collection: Collection<Document>,
    id: string,
  ): Promise<Document | null> {
    const document = await withSafeErrors(() =>
      this.open(collection).findOne<Document>(toMongoFilter(collection, { _id: id })),
    );
    return document && withoutDates(collection, document);
  }

  async commit(changes: Change[]): Promise<'applied' | 'conflict'> {
    try {
      const applied =
        changes.length > 1 || changes.some(mayTouchSeveralDocuments)
          ? await inTransaction(this.client, (session) => this.write(changes, session))
          : await this.write(changes);
      return applied ? 'applied' : 'conflict';
    } catch (error) {
      if (isDuplicateKey(error)) return 'conflict';
      throw toSafeError(error);
    }
  }

  async snapshot([first]: AnyCollection[]): Promise<StoreSnapshot> {
    const session = this.client.startSession({ snapshot: true });
    const read = (collection: AnyCollection): FindCursor<StoredDocument> =>
      this.open(collection).find({}, { session, readConcern: { level: 'snapshot' } });
    // The first read of any collection that exists fixes the snapshot's moment for all collections.
    await withSafeErrors(() => read(first!).limit(1).toArray());
    return {
      async *documentsOf(collection) {
        try {
          for await (const document of read(collection)) yield withoutDates(collection, document);
        } catch (error) {
          throw toSafeError(error);
        }
      },
      close: () => session.endSession(),
    };
  }

  /** This does nothing, since MongoDB's files and its oplog are out of a client's reach. */
  purge(): Promise<void> {
    return Promise.resolve();
  }

  async drop(collection: AnyCollection): Promise<void> {
    await withSafeErrors(() => this.open(collection).drop());
  }

  alias(name: string, collection: AnyCollection): Promise<void> {
    const { db, collectionName } = this.open(collection);
    return withSafeErrors(() => pointView(db, checkedPath(name), collectionName));
  }

  close(): Promise<void> {
    return withSafeErrors(() => this.client.close());
  }

  private open({ name, scope }: AnyCollection): MongoCollection<StoredDocument> {
    return this.databases[scope].collection(checkedPath(name));
  }

  private cursor<Document extends StoredDocument>(
    collection: AnyCollection,
    { where = {}, sort, limit, fields, timeoutMs, index }: Query,
  ): FindCursor<Document> {
    const cursor = this.open(collection).find<Document>(toMongoFilter(collection, where), { limit });
    if (fields)
      cursor.project(Object.fromEntries(['_id', ...fields].map((field) => [checkedPath(field), 1])));
    // MongoDB takes a time of zero for no limit.
    if (timeoutMs !== undefined) cursor.maxTimeMS(Math.max(1, Math.ceil(timeoutMs)));
    if (index) cursor.hint(Object.fromEntries(index.fields.map((field) => [checkedPath(field), 1])));
    return sort ? cursor.sort(checkedPath(sort.field), sort.direction) : cursor;
  }

  private async create(collection: AnyCollection): Promise<void> {
    const opened = this.open(collection);
    const create = (options = {}): Promise<unknown> =>
      opened.db.createCollection(opened.collectionName, options);
    try {
      // Some hosts refuse options for the storage engine. Their own compression must do then.
      await (collection.compression
        ? create(ZSTD).catch((error: unknown) => {
            if (!(error instanceof MongoServerError) || error.code === NAMESPACE_EXISTS) throw error;
            return create();
          })
        : create());
    } catch (error) {
      if ((error as { code?: unknown }).code !== NAMESPACE_EXISTS) throw error;
    }
    const indexes = collection.indexes.map((index) => toMongoIndex(collection, index));
    if (indexes.length > 0) await opened.createIndexes(indexes);
  }

  /** Returns false if a `replace` found nothing to replace. */
  private async write(changes: Change[], session?: ClientSession): Promise<boolean> {
    for (const group of [...byCollection(changes)].flatMap(inBatches)) {
      const { matchedCount, upsertedCount } = await this.open(group[0]!.collection).bulkWrite(
        group.map(toMongoWrite),
        { session, maxTimeMS: WRITE_TIMEOUT_MS },
      );
      // Every other update is an upsert, which counts once either way.
      const updates = group.filter(({ kind }) => kind !== 'insert' && kind !== 'remove');
      if (matchedCount + upsertedCount < updates.length) return false;
    }
    return true;
  }
}

/** Splits a large write, because the driver encodes a bulk write in one go, which blocks its thread. */
function inBatches(changes: Change[]): Change[][] {
  return Array.from({ length: Math.ceil(changes.length / CHANGES_PER_WRITE) }, (_, batch) =>
    changes.slice(batch * CHANGES_PER_WRITE, (batch + 1) * CHANGES_PER_WRITE),
  );
}

function mayTouchSeveralDocuments(change: Change): boolean {
  return change.kind === 'remove' && typeof change.where._id !== 'string';
}

/**
 * Groups the changes, and keeps their order within each collection. The transaction hides the order between
 * collections.
 */
function byCollection(changes: Change[]): Iterable<Change[]> {
  const groups = new Map<string, Change[]>();
  for (const change of changes) {
    const key = `${change.collection.scope}/${change.collection.name}`;
    const group = groups.get(key) ?? [];
    group.push(change);
    groups.set(key, group);
  }
  return groups.values();
}

async function withSafeErrors<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw toSafeError(error);
  }
}
