import {
  type Broadcast,
  type EventLog,
  openKafkaBroadcast,
  openKafkaLog,
  openSqliteLog,
} from '@gaigel/event-log';
import { type DocumentStore, openMongoStore, openSqliteStore } from '@gaigel/store';
import type { Logger } from './logger';
import type { Settings } from '@gaigel/settings';

export function openLog({ storage }: Pick<Settings, 'storage'>, logger: Logger): Promise<EventLog> {
  return storage.kind === 'cluster'
    ? openKafkaLog({ ...storage.kafka, logger })
    : openSqliteLog({ dataDir: storage.dataDir, logger });
}

/** Null on SQLite, where the one node knows by itself who is connected. */
export function openPresenceChannel(
  { storage }: Pick<Settings, 'storage'>,
  logger: Logger,
): Broadcast | null {
  return storage.kind === 'cluster' ? openKafkaBroadcast({ ...storage.kafka, logger }, 'presence') : null;
}

export function openStore({ storage }: Pick<Settings, 'storage'>): Promise<DocumentStore> {
  return storage.kind === 'cluster' ? openMongoStore(storage.mongoUrl) : openSqliteStore(storage.dataDir);
}
