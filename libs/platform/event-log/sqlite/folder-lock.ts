import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from '@gaigel/sqlite';

/**
 * Locks a folder, or returns null if another process has the lock. Node cannot lock a file, but SQLite can, and its
 * lock ends with the process.
 */
export function lockFolder(folder: string): { close(): unknown } | null {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Database(join(folder, 'server.lock'), { timeout: 0 });
  try {
    return lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if ((error as { code?: unknown }).code === 'SQLITE_BUSY') return null;
    throw error;
  }
}
