import { throwIfCorrupt } from '@gaigel/damage';
import { Database } from '@gaigel/sqlite';
import type { StoreSnapshot } from '../document-store';
import { defineDecompress } from './compression';
import { select } from './select';
import { parseDocument } from './sql';
import { readTable } from './table';

/** Opens a read transaction on a connection of its own, which in WAL mode blocks no writer. */
export function snapshotOf(file: string): StoreSnapshot {
  const database = new Database(file, { readonly: true });
  defineDecompress(database);
  // The first read fixes the snapshot's moment.
  database.exec('BEGIN; SELECT count(*) FROM sqlite_schema');
  return {
    *documentsOf(collection) {
      const rows = database
        .prepare<[], string>(select('document', readTable(database, collection), {}).sql)
        .pluck();
      try {
        for (const json of rows.iterate()) yield parseDocument(json, file);
      } catch (error) {
        throwIfCorrupt(error, file);
        throw error;
      }
    },
    close() {
      database.close();
      return Promise.resolve();
    },
  };
}
