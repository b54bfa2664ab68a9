const HOW_TO_RESTORE =
  'Restore a backup into empty storage with "gaigel restore FILE". ' +
  'Without a backup, "gaigel recover" says how to go on and what would be lost.';

/** Stored data is lost, corrupt or another installation's. Unlike an outage, this does not pass by waiting. */
export class StorageDamagedError extends Error {
  override readonly name = 'StorageDamagedError';

  /** @param finding Whole sentences that name the file, topic or database. */
  constructor(readonly finding: string) {
    super(`${finding} ${HOW_TO_RESTORE}`);
  }
}
