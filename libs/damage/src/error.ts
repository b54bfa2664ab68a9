export const HOW_TO_RESTORE =
  'Restore a backup into empty storage with "gaigel restore FILE". ' +
  'Without a backup, "gaigel recover" says how to go on and what would be lost.';

/**
 * Stored data is lost, corrupt or another installation's. Unlike an outage, this does not pass by waiting.
 * The message names the file, topic or database, and says what to do.
 */
export class StorageDamagedError extends Error {
  override readonly name = 'StorageDamagedError';
}
