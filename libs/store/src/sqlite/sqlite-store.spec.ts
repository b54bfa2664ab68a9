import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { type AnyCollection, type DocumentStore, type Query, StoreUnavailableError } from '../document-store';
import { select } from './select';
import { openSqliteStore } from './sqlite-store';

const games: AnyCollection = {
  name: 'games',
  scope: 'private',
  indexes: [{ fields: ['kind', 'rank'] }, { fields: ['players', 'kind', 'rank'], arrayField: 'players' }],
};
const insert = (_id: string) => [{ kind: 'insert' as const, collection: games, document: { _id } }];

let dataDir: string;
let store: DocumentStore;
let outsider: Database.Database;

beforeEach(async () => {
  dataDir = await mkdtemp(join(tmpdir(), 'gaigel-store-'));
  store = await openSqliteStore(dataDir);
  await store.prepare([games]);
  outsider = new Database(join(dataDir, 'store.sqlite'));
});

afterEach(async () => {
  outsider.close();
  await store.close();
  await rm(dataDir, { recursive: true });
});

const sort = { field: 'rank', direction: 'desc' } as const;

it.each<Query>([
  { where: { _id: 'a' } },
  { where: { _id: { in: ['a', 'b'] } } },
  { where: { kind: 'x', rank: { lt: 5 } }, sort, limit: 10 },
  { where: { players: { contains: 'ann' }, kind: 'x', rank: { lt: 5 } }, sort, limit: 10 },
])('answers %j from an index, with no scan and no sorting', (query) => {
  const { sql, parameters } = select('document', games, query);
  const steps = outsider
    .prepare<string[], { detail: string }>(`EXPLAIN QUERY PLAN ${sql}`)
    .all(...parameters);
  const plan = steps.map(({ detail }) => detail).join('\n');
  expect(plan).toMatch(/SEARCH stored USING INDEX/);
  expect(plan).not.toMatch(/SCAN (stored|side)|TEMP B-TREE/);
});

it('waits for another writer, and reads meanwhile', async () => {
  outsider.exec('BEGIN IMMEDIATE');
  const waiting = store.commit(insert('a'));
  expect(await store.get(games, 'a')).toBeNull();
  outsider.exec('COMMIT');
  expect(await waiting).toBe('applied');
});

it('is unavailable while another writer never lets go', async () => {
  outsider.exec('BEGIN IMMEDIATE');
  await expect(store.commit(insert('a'))).rejects.toThrow(StoreUnavailableError);
});

it('leaves no trace of a removed document in the file', async () => {
  outsider.close();
  await store.commit(insert('Erika Mustermann'));
  await store.commit([{ kind: 'remove', collection: games, where: {} }]);
  await store.close();
  expect((await readFile(join(dataDir, 'store.sqlite'))).includes('Mustermann')).toBe(false);
});
