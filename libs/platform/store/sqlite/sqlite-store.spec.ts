import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Database } from '@gaigel/sqlite';
import { overwrite } from '../../../../test/support/damage';
import { type AnyCollection, type DocumentStore, type Query, StoreUnavailableError } from '../document-store';
import { checkCompressedDocuments } from './compression';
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
let outsider: Database;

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

it.each([
  [
    'its pages are overwritten',
    () =>
      overwrite(join(dataDir, 'store.sqlite'), 0xa5, {
        at: 4096,
        length: statSync(join(dataDir, 'store.sqlite')).size - 4096,
      }),
  ],
  [
    'a document is cut off',
    () => outsider.exec(`UPDATE "private:notes" SET document = '{"_id":"Erika Muster'`),
  ],
])('names its file as damaged, and quotes nothing of it, when %s', async (_, damage) => {
  const notes: AnyCollection = { name: 'notes', scope: 'private', indexes: [] };
  await store.prepare([notes]);
  await store.commit([{ kind: 'insert', collection: notes, document: { _id: 'Erika Mustermann' } }]);
  outsider.pragma('wal_checkpoint(TRUNCATE)');
  damage();
  const error = await store.find(notes, {}).catch((thrown) => thrown);
  expect(error).toMatchObject({
    name: 'StorageDamagedError',
    message: expect.stringContaining('store.sqlite is damaged'),
  });
  expect(error.message).not.toContain('Erika');
});

describe('a compressed collection', () => {
  const hands: AnyCollection = { ...games, name: 'hands', compression: { plainFields: [] } };
  const hand = { _id: 'hand-1', kind: 'x', rank: 1, players: ['player-1'], text: 'long '.repeat(1000) };
  const countOf = (sql: string) => outsider.prepare(sql).pluck().get();

  beforeEach(async () => {
    await store.prepare([hands]);
    await store.commit([{ kind: 'insert', collection: hands, document: hand }]);
  });

  it('takes little room, and keeps no id and no index entry of a removed document', async () => {
    expect(countOf('SELECT length(document) + length(compressed) FROM "private:hands"')).toBeLessThan(150);
    await store.commit([{ kind: 'remove', collection: hands, where: {} }]);
    expect(countOf('SELECT count(*) FROM "private:hands:players[],kind,rank"')).toBe(0);
    expect(String(countOf('SELECT dictionary FROM "private:hands:layout"'))).not.toMatch(/hand-1|player-1/);
  });

  it('is damaged once a byte of it is overwritten', async () => {
    expect(() => checkCompressedDocuments(outsider)).not.toThrow();
    const bytes = countOf('SELECT compressed FROM "private:hands"') as Buffer;
    bytes[bytes.length - 1]! ^= 1;
    outsider.exec('DROP TRIGGER "private:hands:players[],kind,rank:update"');
    outsider.prepare('UPDATE "private:hands" SET compressed = ?').run(bytes);
    expect(() => checkCompressedDocuments(outsider)).toThrow('cannot be decompressed');
    await expect(store.find(hands, {})).rejects.toMatchObject({ name: 'StorageDamagedError' });
  });

  it('stays plain if its table was created so', async () => {
    const declared = { ...hands, name: games.name };
    await store.prepare([declared]);
    await store.commit([{ kind: 'insert', collection: declared, document: hand }]);
    expect(countOf('SELECT document FROM "private:games"')).toBe(JSON.stringify(hand));
    expect(await store.find(declared, { where: { players: { contains: 'player-1' } } })).toEqual([hand]);
  });
});

it('leaves no trace of a removed document in the file', async () => {
  outsider.close();
  await store.commit(insert('Erika Mustermann'));
  await store.commit([{ kind: 'remove', collection: games, where: {} }]);
  await store.close();
  expect((await readFile(join(dataDir, 'store.sqlite'))).includes('Mustermann')).toBe(false);
});

it('leaves no byte of a removed document after a purge, though pages were split and merged', async () => {
  const names: AnyCollection = {
    name: 'names',
    scope: 'private',
    indexes: [{ fields: ['name'], unique: true }],
  };
  await store.prepare([names]);
  const all = Array.from({ length: 3000 }, (_, index) => ({
    _id: String(index),
    name: createHash('sha1').update(String(index)).digest('hex'),
    filler: 'x'.repeat((index * 37) % 200),
  }));
  const removed = all.filter((_, index) => index % 5 > 1);
  await store.commit(all.map((document) => ({ kind: 'insert', collection: names, document })));
  const grown = all.filter(({ name }) => name < '5').map((each) => ({ ...each, filler: 'y'.repeat(300) }));
  await store.commit(grown.map((document) => ({ kind: 'put', collection: names, document })));
  await store.commit(removed.map(({ _id }) => ({ kind: 'remove', collection: names, where: { _id } })));
  await store.purge([names]);

  expect(await store.find(names, { where: { name: all[1]!.name } })).toMatchObject([{ _id: '1' }]);
  expect(await store.find(names, {})).toHaveLength(1200);
  const files = ['store.sqlite', 'store.sqlite-wal'].map((file) => readFile(join(dataDir, file), 'latin1'));
  const bytes = (await Promise.all(files)).join();
  expect(bytes).toContain(all[1]!.name);
  expect(removed.filter(({ name }) => bytes.includes(name))).toEqual([]);
});
