import { resolve } from 'node:path';
import {
  type Broadcast,
  type IdentifiableLog,
  lockFolder,
  openKafkaBroadcast,
  openKafkaLog,
  openKafkaOutlet,
  openSqliteLog,
  type Outlet,
  UnsafeLogError,
} from '@gaigel/event-log';
import type { Logger } from '@gaigel/runtime';
import type { Settings } from '@gaigel/settings';
import { type DocumentStore, openMongoStore, openSqliteStore } from '@gaigel/store';
import { checkPrivateFormat } from './private-format';
import { refuseUnfinishedRestore } from './unfinished-restore';

export function openLog(
  { storage }: Pick<Settings, 'storage'>,
  logger: Logger,
  partitionsIfNew?: number,
): Promise<IdentifiableLog> {
  return storage.kind === 'cluster'
    ? openKafkaLog({ ...storage.kafka, partitions: partitionsIfNew ?? storage.kafka.partitions, logger })
    : openSqliteLog({ dataDir: storage.dataDir, partitions: partitionsIfNew, logger });
}

/** Returns null on SQLite, where the one node knows by itself who is connected. */
export async function openPresenceChannel(
  { storage }: Pick<Settings, 'storage'>,
  logger: Logger,
): Promise<Broadcast | null> {
  return storage.kind === 'cluster' ? openKafkaBroadcast({ ...storage.kafka, logger }, 'presence') : null;
}

/** Opens a log of one partition, which puts the rated matches in one order. */
export async function openRatingsSequence(
  { storage }: Pick<Settings, 'storage'>,
  logger: Logger,
): Promise<IdentifiableLog> {
  const sequence = await (storage.kind === 'cluster'
    ? openKafkaLog({ ...storage.kafka, partitions: 1, logger }, 'ratings')
    : openSqliteLog({ dataDir: storage.dataDir, name: 'ratings', partitions: 1, logger }));
  if (sequence.partitions === 1) return sequence;
  await sequence.close();
  throw new UnsafeLogError(
    `The ratings topic has ${sequence.partitions} partitions. Create it with exactly one.`,
  );
}

/** Returns null on SQLite, which has no results topic. `gaigel export` gives the results there. */
export async function openResultsTopic(
  { storage }: Pick<Settings, 'storage'>,
  logger: Logger,
): Promise<Outlet | null> {
  return storage.kind === 'cluster' ? openKafkaOutlet({ ...storage.kafka, logger }, 'results') : null;
}

export async function openStore({ storage }: Pick<Settings, 'storage'>): Promise<DocumentStore> {
  const store = await (storage.kind === 'cluster'
    ? openMongoStore(storage.mongoUrl)
    : openSqliteStore(storage.dataDir));
  try {
    await checkPrivateFormat(store);
    await refuseUnfinishedRestore(store);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

/**
 * Locks the data folder, because two servers on SQLite would not know of each other's players. A cluster needs no
 * lock.
 */
export function claimDataFolder({ storage }: Pick<Settings, 'storage'>): { close(): unknown } {
  if (storage.kind === 'cluster') return { close: () => undefined };
  const lock = lockFolder(storage.dataDir);
  if (lock) return lock;
  throw new Error(
    `A server or a restore is using ${resolve(storage.dataDir)}. Stop it, or set GAIGEL_DATA_DIR to another folder. ` +
      'Several servers can share only Kafka and MongoDB.',
  );
}
