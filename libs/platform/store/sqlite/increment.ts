import type { StoredDocument } from '../document-store';
import { checkedPath } from '../filter';

type Fields = Record<string, unknown>;

/** Does what MongoDB's `$inc` does, in place. */
export function increment(document: StoredDocument, amounts: Record<string, number>): StoredDocument {
  for (const [path, amount] of Object.entries(amounts)) {
    addAt(document, checkedPath(path).split('.'), amount);
  }
  return document;
}

function addAt(value: unknown, [key, ...rest]: string[], amount: number): unknown {
  if (key === undefined) {
    if (value === undefined || typeof value === 'number') return (value ?? 0) + amount;
  } else if (value === undefined || (typeof value === 'object' && value !== null)) {
    const fields = (value ?? {}) as Fields;
    fields[key] = addAt(Object.hasOwn(fields, key) ? fields[key] : undefined, rest, amount);
    return fields;
  }
  throw new TypeError('Only a number can be incremented.');
}
