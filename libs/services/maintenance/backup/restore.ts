import { RESTORES, START_AFRESH } from '@gaigel/deployment';
import type { Change, DocumentStore } from '@gaigel/store';
import {
  type Counts,
  type DocumentLine,
  type Header,
  holdsKeptDocuments,
  type Job,
  KEPT_COLLECTIONS,
  type Line,
  type RecordLine,
  type Storage,
} from './contents';
import { LogCopy } from './log-copy';
import { readBackup } from './read-file';

const LINES_PER_BATCH = 500;

async function refuseUnlessEmpty({ log, sequence, store }: Storage, { partitions }: Header): Promise<void> {
  const hasRecords = (ends: number[]): boolean => ends.some((end) => end > 0);
  const used = [
    hasRecords(await log.endOffsets()) && 'the event log',
    hasRecords(await sequence.endOffsets()) && 'the ratings sequence',
    (await holdsKeptDocuments(store)) && 'the database',
  ].filter(Boolean);
  if (used.length > 0)
    throw new Error(`The target is not empty: there is data in ${used.join(' and ')}. ${START_AFRESH}`);
  if (log.partitions !== partitions)
    throw new Error(
      `The target's event log has ${log.partitions} partitions, and the backup ${partitions}. ${START_AFRESH}`,
    );
}

async function* batchesIn(file: string): AsyncGenerator<Line[]> {
  let batch: Line[] = [];
  for await (const line of readBackup(file)) {
    if ('gaigelBackup' in line || batch.push(line) < LINES_PER_BATCH) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}

async function insert(store: DocumentStore, lines: DocumentLine[]): Promise<void> {
  const changes = lines.map(({ collection, document }): Change => ({
    kind: 'insert',
    collection: KEPT_COLLECTIONS.find(({ name }) => name === collection)!,
    document,
  }));
  if (changes.length > 0 && (await store.commit(changes)) === 'conflict')
    throw new Error('Another process is writing to the storage that is being restored.');
}

/** Fills empty storage from a file that `checkBackup` has passed. The read models are left to a projector. */
export async function restore(
  file: string,
  checked: Header & Counts,
  storage: Storage,
  { signal, progress }: Job,
): Promise<void> {
  const { store } = storage;
  await refuseUnlessEmpty(storage, checked);
  if (
    (await store.commit([{ kind: 'insert', collection: RESTORES, document: { _id: 'restore' } }])) ===
    'conflict'
  )
    throw new Error('Another restore is writing to the target.');

  // The ratings go first, because a projector that was left running relays each match that it finds in the log.
  const copies = { ratings: new LogCopy(storage.sequence), events: new LogCopy(storage.log) };
  progress.begin('Restoring', checked.documents + checked.ratings + checked.events);
  for await (const batch of batchesIn(file)) {
    signal.throwIfAborted();
    await insert(
      store,
      batch.filter((line) => 'document' in line),
    );
    for (const [name, copy] of Object.entries(copies))
      await copy.append(batch.filter((line): line is RecordLine => 'log' in line && line.log === name));
    progress.advance(batch.length);
  }
  await store.commit([{ kind: 'remove', collection: RESTORES, where: { _id: 'restore' } }]);
}
