import { Database, SqliteError } from '@gaigel/sqlite';
import type { AnyCollection } from '../document-store';
import { sqlName } from './sql';

/**
 * `secure_delete` wipes a deleted row, but not the copies that it left behind when pages were split or merged.
 * Emptying the table wipes every page of it and of its indexes. Call it inside a write transaction.
 */
export function rewrite(database: Database, collection: AnyCollection): void {
  const table = sqlName(collection);
  database.exec(`
    CREATE TEMP TABLE kept AS SELECT * FROM ${table};
    DELETE FROM ${table};
    INSERT INTO ${table} SELECT * FROM kept;
    DROP TABLE kept;
  `);
}

/** The write-ahead log must be emptied too, since it holds earlier versions of every page that was written lately. */
export function emptyWriteAheadLog(database: Database): void {
  if (database.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) !== 0) {
    throw new SqliteError('another process is using the write-ahead log', 'SQLITE_BUSY');
  }
}
