import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { findKafkaLog, findSqliteLog, type IdentifiableLog } from '@gaigel/event-log';
import type { Settings } from '@gaigel/settings';
import { type DocumentStore, openMongoStore, openSqliteStore, withoutPreparing } from '@gaigel/store';
import { checkPrivateFormat, FORMATS, PRIVATE_FORMAT } from './private-format';
import { refuseUnfinishedRestore, RESTORES } from './unfinished-restore';

// The functions in this file open only storage that exists. They never create a part that is missing.

export type LogName = 'events' | 'ratings';

export function sqliteFileOf(dataDir: string, name: LogName | 'store'): string {
  return resolve(dataDir, `${name}.sqlite`);
}

export function findLog(
  { storage }: Pick<Settings, 'storage'>,
  name: LogName,
  signal?: AbortSignal,
): Promise<IdentifiableLog | null> {
  return storage.kind === 'cluster'
    ? findKafkaLog(storage.kafka, name, signal)
    : findSqliteLog({ dataDir: storage.dataDir, name });
}

/**
 * Returns null for a missing store, but only on SQLite: to MongoDB, a missing database is an empty one. It refuses
 * what `openStore` refuses.
 */
export async function findStore({ storage }: Pick<Settings, 'storage'>): Promise<DocumentStore | null> {
  if (
    storage.kind !== 'cluster' &&
    !statSync(sqliteFileOf(storage.dataDir, 'store'), { throwIfNoEntry: false })?.size
  )
    return null;
  const store = await (storage.kind === 'cluster'
    ? openMongoStore(storage.mongoUrl)
    : openSqliteStore(storage.dataDir));
  try {
    const reader = withoutPreparing(store);
    if (((await reader.get(FORMATS, 'private'))?.format ?? 0) > PRIVATE_FORMAT)
      await checkPrivateFormat(store);
    if ((await reader.find(RESTORES, { limit: 1 })).length > 0) await refuseUnfinishedRestore(store);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}
