import { damagedFile } from '@gaigel/damage';
import type { AnyCollection, Index, StoredDocument } from '../document-store';
import { checkedPath } from '../filter';

/**
 * Every value is bound as JSON, so that SQLite decodes both sides of a comparison in the same way.
 */
export const PARAMETER = `(? ->> '$')`;

/** Half a surrogate pair has no UTF-8 form; as in MongoDB, it becomes the replacement character. */
export function toJson(value: unknown): string {
  const json = JSON.stringify(value);
  return json.includes('\\ud') ? json.replace(/\\\\|\\ud[89a-f]../g, keepBackslash) : json;
}

function keepBackslash(escape: string): string {
  return escape === '\\\\' ? escape : '\ufffd';
}

/** A quoted name for a collection's table, or for something that belongs to it. */
export function sqlName({ scope, name }: AnyCollection, ...suffixes: string[]): string {
  const table = scope === 'private' ? `private:${name}` : name;
  checkedPath(name);
  return `"${[table, ...suffixes].join(':')}"`;
}

export function indexLabel({ fields, arrayField, unique }: Index): string {
  const paths = fields.map((field) => checkedPath(field) + (field === arrayField ? '[]' : ''));
  return (unique ? 'unique ' : '') + paths.join(',');
}

export function jsonPath(path: string): string {
  return `'$.${checkedPath(path)}'`;
}

/**
 * The SQL expression for a field. Indexes and queries must share it, since SQLite uses an expression index only for
 * the very same expression.
 */
export function fieldValue(path: string, row?: string): string {
  const prefix = row ? `${row}.` : '';
  return path === '_id' ? `${prefix}id` : `json_extract(${prefix}document, ${jsonPath(path)})`;
}

/** SQLite checks the structure of its pages, but not the text in them. The parser's message would quote that text. */
export function parseDocument(json: string, file: string): StoredDocument {
  try {
    return JSON.parse(json) as StoredDocument;
  } catch {
    throw damagedFile(file, 'a document is not valid JSON');
  }
}
