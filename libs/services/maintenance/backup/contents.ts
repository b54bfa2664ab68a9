import { ACCOUNT_COLLECTIONS } from '@gaigel/accounts';
import type { EventLog } from '@gaigel/event-log';
import { MODERATION_COLLECTIONS } from '@gaigel/moderation';
import { ERASED_PLAYERS } from '@gaigel/read-models';
import { type Progress } from '@gaigel/projections';
import { REVIEWS, SUMMARIES } from '@gaigel/reviews';
import type { AnyCollection, DocumentStore, StoredDocument } from '@gaigel/store';

/** Covers the lines and the documents in them; records carry their own. `readBackup` must upcast every earlier one. */
export const BACKUP_FORMAT = 2;

/** All that the store holds and the log does not. The rest follows from the log again. */
export const KEPT_COLLECTIONS: AnyCollection[] = [
  ...ACCOUNT_COLLECTIONS,
  ...MODERATION_COLLECTIONS,
  REVIEWS,
  SUMMARIES,
  ERASED_PLAYERS,
];

/** False of a store on which no server has ever started, since the first writes its keys. */
export async function holdsKeptDocuments(store: DocumentStore): Promise<boolean> {
  await store.prepare(KEPT_COLLECTIONS);
  const firsts = await Promise.all(
    KEPT_COLLECTIONS.map((collection) => store.find(collection, { limit: 1 })),
  );
  return firsts.flat().length > 0;
}

export interface Storage {
  log: EventLog;
  sequence: EventLog;
  store: DocumentStore;
}

export interface Job {
  signal: AbortSignal;
  progress: Progress;
}

/** The first line. */
export interface Header {
  gaigelBackup: number;
  takenAt: string;
  partitions: number;
}

export interface DocumentLine {
  collection: string;
  document: StoredDocument;
}

/** In the order of its partition. */
export interface RecordLine {
  log: 'events' | 'ratings';
  partition: number;
  offset: number;
  value: string;
}

export type Line = DocumentLine | RecordLine;

/** The last line. */
export interface Seal {
  /** Of all lines before it, each with its line feed. */
  sha256: string;
}

export type Counts = Record<RecordLine['log'] | 'documents', number>;

export function noCounts(): Counts {
  return { events: 0, ratings: 0, documents: 0 };
}

export function count(counts: Counts, line: Line): void {
  counts['log' in line ? line.log : 'documents']++;
}
