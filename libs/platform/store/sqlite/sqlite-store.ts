import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { throwIfCorrupt } from '@gaigel/damage';
import { Database, type Statement } from '@gaigel/sqlite';
import { LRUCache } from 'lru-cache';
import { addAmounts } from '../amounts';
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
  StoreUnavailableError,
} from '../document-store';
import { compress, defineDecompress, dictionaryOf } from './compression';
import { dropSome } from './drop';
import { emptyWriteAheadLog, rewrite } from './purge';
import { createCollection } from './schema';
import { planOf, type Select, select } from './select';
import { snapshotOf } from './snapshot';
import { PARAMETER, parseDocument, sqlName, toJson } from './sql';
import { layoutOf, readTable, type Table, tableExists, wholeDocument } from './table';
import { TimedReads } from './timed-reads';

const LOCK_TIMEOUT_MS = 5000;
const LOCK_POLL_MS = 5;
const CACHE_KIB = 16_000;

/** Both scopes share one file: in WAL mode, a transaction over two files is not atomic. */
export async function openSqliteStore(dataDir: string): Promise<DocumentStore> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  // SQLite's own wait for a lock would block the event loop; `whenUnlocked` waits instead.
  const database = new Database(join(dataDir, 'store.sqlite'), { timeout: 0 });
  try {
    await whenUnlocked(database.name, () => {
      database.pragma('journal_mode = WAL');
      database.pragma('synchronous = FULL');
      // On macOS a plain fsync stops at the drive's cache.
      database.pragma('fullfsync = ON');
      // Erased personal data must not linger in free pages.
      database.pragma('secure_delete = ON');
      database.pragma(`cache_size = -${CACHE_KIB}`);
    });
  } catch (error) {
    database.close();
    throw error;
  }
  return new SqliteStore(database);
}

class ExpectationFailedError extends Error {}

class SqliteStore implements DocumentStore {
  private readonly statements = new LRUCache<string, Statement<(string | Uint8Array)[]>>({
    max: 200,
    memoMethod: (sql) => this.database.prepare(sql),
  });

  /** The plain fields of the tables that are known to exist, by their names. */
  private readonly layouts = new Map<string, Table['plainFields']>();
  private readonly timed: TimedReads;

  constructor(private readonly database: Database) {
    this.timed = new TimedReads(database);
    defineDecompress(database);
  }

  async prepare(collections: AnyCollection[]): Promise<void> {
    await this.write(() => collections.forEach((collection) => createCollection(this.database, collection)));
    this.layouts.clear();
  }

  async find<Document extends StoredDocument>(
    collection: Collection<Document>,
    query: Query,
  ): Promise<Document[]> {
    const { timeoutMs } = query;
    if (timeoutMs === undefined) return this.whileOpen(() => this.read(collection, query));
    const deadline = performance.now() + timeoutMs;
    const statement = await this.whileOpen(() => select('document', this.tableOf(collection), query));
    const rows =
      (await this.whileOpen(() => this.timed.inline(() => this.rows(statement), timeoutMs))) ??
      (await this.timed.inThread(statement, deadline));
    if (rows === null) throw new QueryTooSlowError(timeoutMs);
    return rows.map((json) => parseDocument(json, this.database.name) as Document);
  }

  explain(collection: AnyCollection, query: Query): Promise<QueryPlan> {
    return this.whileOpen(() => planOf(this.database, this.tableOf(collection), query));
  }

  async get<Document extends StoredDocument>(
    collection: Collection<Document>,
    id: string,
  ): Promise<Document | null> {
    return (await this.find(collection, { where: { _id: id } }))[0] ?? null;
  }

  async commit(changes: Change[]): Promise<'applied' | 'conflict'> {
    try {
      await this.write(() => changes.forEach((change) => this.apply(change)));
      return 'applied';
    } catch (error) {
      if (error instanceof ExpectationFailedError || hasCode(error, /CONSTRAINT_(PRIMARYKEY|UNIQUE)/)) {
        return 'conflict';
      }
      throw error;
    }
  }

  snapshot(): Promise<StoreSnapshot> {
    return this.whileOpen(() => snapshotOf(this.database.name));
  }

  async purge(collections: AnyCollection[]): Promise<void> {
    await this.write(() => collections.forEach((collection) => rewrite(this.database, collection)));
    await this.whileOpen(() => emptyWriteAheadLog(this.database));
  }

  /** Drops the collection in small steps, with pauses in which other processes get the lock. */
  async drop(collection: AnyCollection): Promise<void> {
    while (!(await this.write(() => dropSome(this.database, collection)))) await sleep(2 * LOCK_POLL_MS);
    this.layouts.delete(sqlName(collection));
  }

  alias(): Promise<void> {
    return Promise.resolve();
  }

  close(): Promise<void> {
    this.database.close();
    return Promise.resolve();
  }

  private write<Result>(work: () => Result): Promise<Result> {
    return this.whileOpen(() => this.database.transaction(work).immediate());
  }

  private whileOpen<Result>(work: () => Result): Promise<Result> {
    return whenUnlocked(this.database.name, () => {
      if (!this.database.open) throw new StoreUnavailableError('The store is closed.');
      return work();
    });
  }

  private tableOf(collection: AnyCollection): Table {
    const name = sqlName(collection);
    if (!this.layouts.has(name) && tableExists(this.database, name))
      this.layouts.set(name, readTable(this.database, collection).plainFields);
    const { scope, indexes } = collection;
    return { name: collection.name, scope, indexes, plainFields: this.layouts.get(name) };
  }

  private read<Document extends StoredDocument>(collection: Collection<Document>, query: Query): Document[] {
    return this.rows(select('document', this.tableOf(collection), query)).map(
      (json) => parseDocument(json, this.database.name) as Document,
    );
  }

  /** This spares the commonest read the building of a query. */
  private byId(collection: AnyCollection, id: string): StoredDocument | undefined {
    const table = this.tableOf(collection);
    const sql = `SELECT ${wholeDocument(table, 'stored')} FROM ${sqlName(table)} AS stored WHERE id = ${PARAMETER}`;
    const [json] = this.rows({ sql, parameters: [toJson(id)] });
    return json === undefined ? undefined : parseDocument(json, this.database.name);
  }

  private rows({ sql, parameters }: Select): string[] {
    return this.statements
      .memo(sql)
      .pluck()
      .all(...parameters) as string[];
  }

  private apply(change: Change): void {
    const { collection } = change;
    switch (change.kind) {
      case 'insert': {
        this.insert(collection, change.document);
        return;
      }
      case 'put': {
        this.put(collection, change.document);
        return;
      }
      case 'replace': {
        const { _id } = change.document;
        const matches = this.read(collection, { where: { _id, ...change.expect } });
        if (!matches.some((match) => toJson(match._id) === toJson(_id))) throw new ExpectationFailedError();
        this.put(collection, change.document);
        return;
      }
      case 'increment': {
        const document = this.byId(collection, change.id) ?? { _id: change.id };
        addAmounts(document, change.amounts);
        this.put(collection, document);
        return;
      }
      case 'remove': {
        const { sql, parameters } = select('id', this.tableOf(collection), { where: change.where });
        this.statements.memo(`DELETE FROM ${sqlName(collection)} WHERE id IN (${sql})`).run(...parameters);
      }
    }
  }

  private put(collection: AnyCollection, document: StoredDocument): void {
    this.insert(collection, document, true);
  }

  private insert(collection: AnyCollection, document: StoredDocument, overwrites = false): void {
    const row = this.rowOf(this.tableOf(collection), document);
    const columns = Object.keys(row);
    const updates = columns.map((column) => `${column} = excluded.${column}`).join();
    this.statements
      .memo(
        `INSERT INTO ${sqlName(collection)} (id, ${columns.join()})
         VALUES (${PARAMETER}, ${columns.map(() => '?').join()})
         ${overwrites ? `ON CONFLICT (id) DO UPDATE SET ${updates}` : ''}`,
      )
      .run(toJson(document._id), ...Object.values(row));
  }

  private rowOf(table: Table, document: StoredDocument): Record<string, string | Uint8Array> {
    const json = toJson(document);
    if (!table.plainFields) return { document: json };
    const fields = document as StoredDocument & Record<string, unknown>;
    const plain = Object.fromEntries(table.plainFields.map((field) => [field, fields[field]]));
    return { document: toJson(plain), compressed: compress(json, this.dictionaryFor(table, json)) };
  }

  /** The first document that is stored gives a table its dictionary. */
  private dictionaryFor(table: Table, json: string): Uint8Array {
    const layout = layoutOf(table);
    const stored = this.statements
      .memo(`SELECT dictionary FROM ${layout}`)
      .pluck()
      .get() as Uint8Array | null;
    if (stored) return stored;
    const dictionary = dictionaryOf(json);
    this.statements.memo(`UPDATE ${layout} SET dictionary = ?`).run(dictionary);
    return dictionary;
  }
}

async function whenUnlocked<Result>(file: string, work: () => Result): Promise<Result> {
  const deadline = performance.now() + LOCK_TIMEOUT_MS;
  for (;;) {
    try {
      return work();
    } catch (error) {
      throwIfCorrupt(error, file);
      if (!hasCode(error, /BUSY|FULL|IOERR/)) throw error;
      if (!hasCode(error, /BUSY/) || performance.now() > deadline) {
        throw new StoreUnavailableError(`SQLite is unavailable: ${(error as Error).message}.`);
      }
      await sleep(LOCK_POLL_MS);
    }
  }
}

function hasCode(error: unknown, pattern: RegExp): boolean {
  const { code } = error as { code?: unknown };
  return typeof code === 'string' && code.startsWith('SQLITE_') && pattern.test(code);
}
