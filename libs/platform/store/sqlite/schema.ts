import type { Database } from '@gaigel/sqlite';
import type { AnyCollection, Index } from '../document-store';
import { fieldValue, indexLabel, jsonPath, sqlName } from './sql';

/** Call it inside a write transaction, which keeps two processes from doing the same work. */
export function createCollection(database: Database, collection: AnyCollection): void {
  const table = sqlName(collection);
  database.exec(`CREATE TABLE IF NOT EXISTS ${table} (id TEXT PRIMARY KEY, document TEXT NOT NULL) STRICT`);
  for (const index of collection.indexes) {
    if (index.arrayField === undefined) {
      const name = sqlName(collection, indexLabel(index));
      const columns = index.fields.map((field) => fieldValue(field)).join(', ');
      database.exec(`${createIndex(index)} IF NOT EXISTS ${name} ON ${table} (${columns})`);
    } else {
      createSideTable(database, collection, index, index.arrayField);
    }
  }
}

/** SQLite cannot index an array, so triggers keep a table with one row for each of its elements. */
function createSideTable(
  database: Database,
  collection: AnyCollection,
  index: Index,
  arrayField: string,
): void {
  const table = sqlName(collection);
  const label = indexLabel(index);
  const side = sqlName(collection, label);
  if (database.pragma(`table_info(${side})`, { simple: true }) !== undefined) return;

  const columns = index.fields.map((field) => `"${field}"`).join(', ');
  const values = index.fields.map((field) =>
    field === arrayField ? 'element.value' : fieldValue(field, 'new'),
  );
  const elements = `json_each(new.document, ${jsonPath(arrayField)}) AS element`;
  const addRowsFrom = `INSERT INTO ${side} SELECT DISTINCT new.id, ${values.join(', ')} FROM`;
  const removeRows = `DELETE FROM ${side} WHERE "document id" = old.id`;
  database.exec(`
    CREATE TABLE ${side} ("document id" TEXT NOT NULL, ${columns});
    ${createIndex(index)} ${sqlName(collection, label, 'by value')} ON ${side} (${columns});
    CREATE INDEX ${sqlName(collection, label, 'by document')} ON ${side} ("document id");
    CREATE TRIGGER ${sqlName(collection, label, 'insert')} AFTER INSERT ON ${table}
      BEGIN ${addRowsFrom} ${elements}; END;
    CREATE TRIGGER ${sqlName(collection, label, 'update')} AFTER UPDATE ON ${table}
      BEGIN ${removeRows}; ${addRowsFrom} ${elements}; END;
    CREATE TRIGGER ${sqlName(collection, label, 'delete')} AFTER DELETE ON ${table}
      BEGIN ${removeRows}; END;
    ${addRowsFrom} ${table} AS new, ${elements};
  `);
}

function createIndex({ unique }: Index): string {
  return unique ? 'CREATE UNIQUE INDEX' : 'CREATE INDEX';
}
