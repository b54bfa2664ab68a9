import { statSync } from 'node:fs';
import { damagedFile, reportDamage, throwIfCorrupt } from '@gaigel/damage';
import { sqliteFileOf } from '@gaigel/deployment';
import { Database } from '@gaigel/sqlite';
import { checkCompressedDocuments } from '@gaigel/store';

/** A restored log can hold records that another program wrote to Kafka. Only Gaigel's own must be JSON. */
const BROKEN_RECORD = `value GLOB '{"format":*' AND NOT json_valid(value)`;
const BROKEN_DOCUMENT = 'NOT json_valid(document)';

/**
 * Reads every page, since a start from a snapshot would not meet the damage in an old one. It throws
 * `StorageDamagedError`, and passes over a file that is missing or empty.
 */
export function checkSqliteFile(file: string): void {
  if (!statSync(file, { throwIfNoEntry: false })?.size) return;
  const database = new Database(file);
  try {
    // Use one transaction, so that a concurrent rebuild drops no table between the steps.
    database.exec('BEGIN');
    if (database.pragma('quick_check(1)', { simple: true }) !== 'ok')
      throw damagedFile(file, "it fails SQLite's integrity check");
    if (holdsBrokenJson(database)) throw damagedFile(file, 'some of its content has been overwritten');
    checkCompressedDocuments(database);
  } catch (error) {
    throwIfCorrupt(error, file);
    throw error;
  } finally {
    database.close();
  }
}

/** SQLite has no checksums, so its own check misses bytes that were overwritten inside a long value. */
function holdsBrokenJson(database: Database): boolean {
  const tables = database
    .prepare<[], { name: string; column: string }>(
      `SELECT tables.name, columns.name AS column FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
       WHERE tables.type = 'table' AND (columns.name = 'document' OR tables.name = 'records' AND columns.name = 'value')`,
    )
    .all();
  return tables.some(({ name, column }) => {
    const isBroken = column === 'document' ? BROKEN_DOCUMENT : BROKEN_RECORD;
    return (
      database.prepare(`SELECT 1 FROM "${name.replaceAll('"', '""')}" WHERE ${isBroken} LIMIT 1`).get() !==
      undefined
    );
  });
}

/**
 * A process goes on writing to a file that was deleted or replaced under it, and all of that is gone once it ends.
 * Returns a check that throws `StorageDamagedError` when this has happened to a file that is open now.
 */
export function trackSqliteFiles(dataDir: string): () => void {
  const files = (['events', 'ratings', 'store'] as const)
    .map((name) => sqliteFileOf(dataDir, name))
    .flatMap((file) => [file, `${file}-wal`])
    .flatMap((file) => {
      const inode = statSync(file, { throwIfNoEntry: false, bigint: true })?.ino;
      return inode === undefined ? [] : [{ file, inode }];
    });
  return () => {
    for (const { file, inode } of files) {
      const now = statSync(file, { throwIfNoEntry: false, bigint: true });
      if (now?.ino !== inode) throw reportDamage(`${file} was removed or replaced while it was in use.`);
      // SQLite itself empties a write-ahead log.
      if (now.size === 0n && !file.endsWith('-wal'))
        throw reportDamage(`${file} was emptied while it was in use.`);
    }
  };
}
