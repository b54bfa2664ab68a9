import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Database } from './database';

let folder: string;
let database: Database;

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'gaigel-sqlite-'));
  database = new Database(join(folder, 'test.sqlite'));
  database.exec(`PRAGMA journal_mode = WAL;
    CREATE TABLE notes (id TEXT PRIMARY KEY, text TEXT UNIQUE);
    INSERT INTO notes VALUES ('a', 'one'), ('b', 'two')`);
});
afterEach(() => {
  database.close();
  rmSync(folder, { recursive: true });
});

const withCode = (code: string) => expect.objectContaining({ code });

it('gives rows as objects, arrays or single values', () => {
  const select = () => database.prepare('SELECT id, text FROM notes WHERE id >= ? ORDER BY id');
  expect(select().all('b')).toEqual([{ id: 'b', text: 'two' }]);
  expect(select().raw().get('a')).toEqual(['a', 'one']);
  expect([...select().pluck().iterate('a')]).toEqual(['a', 'b']);
  expect(select().pluck().get('c')).toBeUndefined();
});

it.each(['run', 'get', 'all', 'iterate'] as const)('names the result code of a failed `%s`', (method) => {
  const insert = database.prepare('INSERT INTO notes VALUES (?, ?)');
  const attempt = (id: string, text: string) => () => Array.from(insert[method](id, text) as unknown[]);
  expect(attempt('a', 'new')).toThrow(withCode('SQLITE_CONSTRAINT_PRIMARYKEY'));
  expect(attempt('c', 'one')).toThrow(withCode('SQLITE_CONSTRAINT_UNIQUE'));
});

it('tells a lock, a full file and a file that is no database apart', () => {
  const other = new Database(database.name, { timeout: 0 });
  database.exec('BEGIN IMMEDIATE');
  expect(() => other.exec('BEGIN IMMEDIATE')).toThrow(withCode('SQLITE_BUSY'));
  other.close();

  database.pragma('max_page_count = 1');
  expect(() => database.exec("INSERT INTO notes VALUES ('c', zeroblob(99999))")).toThrow(
    withCode('SQLITE_FULL'),
  );

  writeFileSync(join(folder, 'text'), 'This is no database. '.repeat(50));
  const text = new Database(join(folder, 'text'));
  expect(() => text.prepare('SELECT * FROM sqlite_schema')).toThrow(withCode('SQLITE_NOTADB'));
  text.close();
});

it('rolls a transaction back when its work throws', () => {
  const failing = database.transaction(() => {
    database.exec('DELETE FROM notes');
    throw new Error('Failed.');
  });
  expect(() => failing.immediate()).toThrow('Failed.');
  expect(database.prepare('SELECT count(*) FROM notes').pluck().get()).toBe(2);
});

it('refuses a text that the driver would cut short', () => {
  expect(() => database.prepare('SELECT ?').get('a\0b')).toThrow('must not hold a NUL');
});

it('lets go of the file when it is closed with a statement under way', () => {
  database.prepare('SELECT * FROM notes').iterate().next();
  database.close();
  expect(existsSync(`${database.name}-wal`)).toBe(false);
});
