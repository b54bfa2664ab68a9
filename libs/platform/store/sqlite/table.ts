import type { Database } from '@gaigel/sqlite';
import type { AnyCollection } from '../document-store';
import { DECOMPRESS } from './compression';
import { fieldValue, jsonPath, sqlName } from './sql';

/**
 * A collection as the file holds it. Whether it is compressed is settled when its table is created, so that is read
 * from the file and never from the declaration.
 */
export interface Table extends AnyCollection {
  /** The top-level fields that the column `document` has. Without this list, it has the whole document. */
  plainFields?: string[];
}

/** A compressed table has one row in this side table, with its plain fields and its dictionary. */
export function layoutOf(collection: AnyCollection): string {
  return sqlName(collection, 'layout');
}

export function tableExists(database: Database, name: string): boolean {
  return database.pragma(`table_info(${name})`, { simple: true }) !== undefined;
}

export function readTable(database: Database, collection: AnyCollection): Table {
  const layout = layoutOf(collection);
  if (!tableExists(database, layout)) return collection;
  const fields = database.prepare<[], string>(`SELECT "plain fields" FROM ${layout}`).pluck().get();
  return { ...collection, plainFields: fields ? fields.split(',') : [] };
}

/** The column by which side tables refer to a row. */
export function keyOf({ plainFields }: Table): 'id' | 'number' {
  return plainFields ? 'number' : 'id';
}

export function isPlain({ plainFields }: Table, path: string): boolean {
  return path === '_id' || (plainFields?.includes(path.split('.')[0]!) ?? true);
}

/** The SQL expression for a row's whole document. */
export function wholeDocument(table: Table, row: string): string {
  return table.plainFields
    ? `${DECOMPRESS}(${row}.compressed, (SELECT dictionary FROM ${layoutOf(table)}))`
    : `${row}.document`;
}

/** The SQL expression for the cheapest JSON that has the field. */
export function documentWith(table: Table, path: string, row: string): string {
  return isPlain(table, path) ? `${row}.document` : wholeDocument(table, row);
}

/** The SQL expression for a field's value, wherever the row holds it. */
export function valueIn(table: Table, path: string, row: string): string {
  return isPlain(table, path)
    ? fieldValue(path, row)
    : `json_extract(${wholeDocument(table, row)}, ${jsonPath(path)})`;
}
