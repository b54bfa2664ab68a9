import { resolve } from 'node:path';
import { lockFolder } from '@gaigel/event-log';
import type { Settings } from '@gaigel/settings';

/** On SQLite, two servers would not know of each other's players. On a cluster there is nothing to claim. */
export function claimDataFolder({ storage }: Pick<Settings, 'storage'>): { close(): unknown } {
  if (storage.kind === 'cluster') return { close: () => undefined };
  const lock = lockFolder(storage.dataDir);
  if (lock) return lock;
  throw new Error(
    `A server or a restore is using ${resolve(storage.dataDir)}. Stop it, or set GAIGEL_DATA_DIR to another folder. ` +
      'Several servers can share only Kafka and MongoDB.',
  );
}
