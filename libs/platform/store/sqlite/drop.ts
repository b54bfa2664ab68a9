import type { Database } from '@gaigel/sqlite';
import type { AnyCollection } from '../document-store';
import { sqlName } from './sql';
import { tableExists } from './table';

const ROWS_PER_STEP = 1000;

/** Does one step of dropping a collection, and returns true once it is gone. Call it inside a write transaction. */
export function dropSome(database: Database, collection: AnyCollection): boolean {
  const table = sqlName(collection);
  if (!tableExists(database, table)) return true;
  const { changes } = database
    .prepare(`DELETE FROM ${table} WHERE rowid IN (SELECT rowid FROM ${table} LIMIT ${ROWS_PER_STEP})`)
    .run();
  if (changes === ROWS_PER_STEP) return false;

  // The side tables are found by name, since they may belong to indexes that the caller does not know.
  const sideTables = database
    .prepare<[string], string>(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB ?`)
    .pluck()
    .all(`${table.slice(1, -1)}:*`);
  for (const name of [table, ...sideTables.map((side) => `"${side}"`)]) database.exec(`DROP TABLE ${name}`);
  return true;
}
