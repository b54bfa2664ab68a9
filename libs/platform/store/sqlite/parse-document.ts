import { damagedFile } from '@gaigel/damage';
import type { StoredDocument } from '../document-store';

/** SQLite checks the structure of its pages, but not the text in them. The parser's message would quote that text. */
export function parseDocument(json: string, file: string): StoredDocument {
  try {
    return JSON.parse(json) as StoredDocument;
  } catch {
    throw damagedFile(file, 'a document is not valid JSON');
  }
}
