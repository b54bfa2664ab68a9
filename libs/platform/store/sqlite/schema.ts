import type { Database } from '@gaigel/sqlite';
import type { AnyCollection, Index } from '../document-store';
import { checkedPath } from '../filter';
import { fieldValue, indexLabel, jsonPath, sqlName } from './sql';
import { documentWith, keyOf, layoutOf, readTable, type Table, tableExists, valueIn } from './table';

/** A primary key holds no NULL, so a missing value is stored as minus infinity, which sorts first too. */
const MISSING = '-9e999';

/** Call it inside a write transaction, which keeps two processes from doing the same work. */
export function createCollection(database: Database, collection: AnyCollection): void {
  if (!tableExists(database, sqlName(collection))) createTable(database, collection);
  const table = readTable(database, collection);
  for (const index of collection.indexes) {
    if (index.arrayField === undefined) {
      const name = sqlName(collection, indexLabel(index));
      const columns = index.fields.map((field) => fieldValue(field)).join(', ');
      const create = index.unique ? 'CREATE UNIQUE INDEX' : 'CREATE INDEX';
      database.exec(`${create} IF NOT EXISTS ${name} ON ${sqlName(collection)} (${columns})`);
    } else {
      createSideTable(database, table, index, index.arrayField);
    }
  }
}

function createTable(database: Database, collection: AnyCollection): void {
  const { compression, indexes } = collection;
  if (!compression) {
    database.exec(`CREATE TABLE ${sqlName(collection)} (id TEXT PRIMARY KEY, document TEXT NOT NULL) STRICT`);
    return;
  }
  const indexed = indexes.flatMap(({ fields, arrayField }) => fields.filter((field) => field !== arrayField));
  const plain = [...indexed, ...compression.plainFields].map((path) => checkedPath(path).split('.')[0]);
  database.exec(`
    CREATE TABLE ${sqlName(collection)} (
      number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, document TEXT NOT NULL, compressed BLOB NOT NULL
    ) STRICT;
    CREATE TABLE ${layoutOf(collection)} ("plain fields" TEXT NOT NULL, dictionary BLOB) STRICT;
    INSERT INTO ${layoutOf(collection)} VALUES ('${[...new Set(plain)].join()}', NULL);
  `);
}

/**
 * SQLite cannot index an array, so triggers keep a table with one row for each of its elements. The whole row is the
 * primary key, which makes the table its own index.
 */
function createSideTable(database: Database, table: Table, index: Index, arrayField: string): void {
  const main = sqlName(table);
  const label = indexLabel(index);
  const side = sqlName(table, label);
  if (tableExists(database, side)) return;

  const fields = index.fields.map((field) => `"${field}"`);
  const columns = [...fields, '"document id"'].join(', ');
  const rowsOf = (row: string, otherSources = ''): string => {
    const values = index.fields
      .map((field) => (field === arrayField ? 'element.value' : valueIn(table, field, row)))
      .map((value) => `coalesce(${value}, ${MISSING})`);
    const elements = `json_each(${documentWith(table, arrayField, row)}, ${jsonPath(arrayField)})`;
    return `SELECT ${values.join(', ')}, ${row}.${keyOf(table)} FROM ${otherSources} ${elements} AS element`;
  };
  const addRows = (rows: string): string => `INSERT INTO ${side} SELECT DISTINCT * FROM (${rows})`;
  const removeRows = `DELETE FROM ${side} WHERE (${columns}) IN (${rowsOf('old')})`;
  database.exec(`
    CREATE TABLE ${side} (${columns}, PRIMARY KEY (${columns})) WITHOUT ROWID;
    CREATE TRIGGER ${sqlName(table, label, 'insert')} AFTER INSERT ON ${main}
      BEGIN ${addRows(rowsOf('new'))}; END;
    CREATE TRIGGER ${sqlName(table, label, 'update')} AFTER UPDATE ON ${main}
      BEGIN ${removeRows}; ${addRows(rowsOf('new'))}; END;
    CREATE TRIGGER ${sqlName(table, label, 'delete')} AFTER DELETE ON ${main}
      BEGIN ${removeRows}; END;
    ${addRows(rowsOf('stored', `${main} AS stored,`))};
  `);
  if (!index.unique) return;
  database.exec(`
    CREATE UNIQUE INDEX ${sqlName(table, label, 'by value')} ON ${side} (${fields.join(', ')})
    WHERE ${fields.map((field) => `${field} <> ${MISSING}`).join(' AND ')}
  `);
}
