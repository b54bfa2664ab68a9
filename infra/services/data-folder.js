import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';

export function throwawayFolder() {
  const path = mkdtempSync(join(tmpdir(), 'gaigel-services-'));
  return { path, release: () => rmSync(path, { recursive: true, force: true }) };
}

/** Node cannot lock a file, but SQLite can, and its lock ends with the process that holds it. */
function tryLock(folder) {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new DatabaseSync(join(folder, 'lock'));
  try {
    lock.exec('BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if (error.sqliteCodeName === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}

/**
 * Returns the folder `services` in the data folder. A second copy that finds it in use takes `services-2`, and
 * so on.
 */
export function lastingFolder(dataDir) {
  const first = resolve(dataDir, 'services');
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? first : `${first}-${copy}`;
    const lock = tryLock(path);
    if (!lock) continue;
    if (copy > 1) console.error(`Another copy is using ${first}, so this one has separate data.`);
    return { path, release: () => lock.close() };
  }
}
