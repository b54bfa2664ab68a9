// A compressed table holds each document deflated, and beside it the JSON of the few fields that queries test often.
// Deflate finds little to repeat within one small document, so it is given the table's first as a dictionary.
import { constants, deflateSync, inflateSync } from 'node:zlib';
import type { Database } from '@gaigel/sqlite';

/** The SQL function that gives a compressed document's JSON. It takes the document and the dictionary. */
export const DECOMPRESS = 'decompress';

const MAX_DICTIONARY_BYTES = 8192;
/** Documents this long are totals, which are rewritten all the time. */
const LONG_DOCUMENT = 16_384;

/** Strings with a digit are left out. They are ids and times, which never recur and must go with their document. */
export function dictionaryOf(json: string): Uint8Array {
  const words = json.replace(/"(?:[^"\\]|\\.)*"/g, (string) => (/\d/.test(string) ? '""' : string));
  return Buffer.from(words).subarray(0, MAX_DICTIONARY_BYTES);
}

/** Every condition and every trigger asks for a row's document anew, so the last one is kept. */
let last: { bytes: Uint8Array; json: string } | undefined;

export function compress(json: string, dictionary: Uint8Array): Uint8Array {
  const level = json.length > LONG_DOCUMENT ? constants.Z_BEST_SPEED : constants.Z_DEFAULT_COMPRESSION;
  last = { bytes: deflateSync(json, { dictionary, level }), json };
  return last.bytes;
}

export function defineDecompress(database: Database): void {
  database.function(DECOMPRESS, { deterministic: true }, (bytes: Uint8Array, dictionary: Uint8Array) => {
    if (!last || Buffer.compare(last.bytes, bytes) !== 0)
      last = { bytes, json: decompress(bytes, dictionary) };
    return last.json;
  });
}

function decompress(bytes: Uint8Array, dictionary: Uint8Array): string {
  try {
    return inflateSync(bytes, { dictionary }).toString();
  } catch {
    throw Object.assign(new Error('a document cannot be decompressed'), { code: 'SQLITE_CORRUPT' });
  }
}

/** Decompresses every document in the file, which checks its sum, and throws SQLite's error for corruption. */
export function checkCompressedDocuments(database: Database): void {
  defineDecompress(database);
  const layouts = database
    .prepare<[], string>(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name GLOB '*:layout'`)
    .pluck()
    .all();
  for (const layout of layouts) {
    const document = `${DECOMPRESS}(compressed, (SELECT dictionary FROM "${layout}"))`;
    database.exec(`SELECT count(${document}) FROM "${layout.replace(/:layout$/, '')}"`);
  }
}
