import { setTimeout as sleep } from 'node:timers/promises';
import { listenForDamage } from '@gaigel/damage';
import { openLog, openStore } from '@gaigel/deployment';
import type { EventLog } from '@gaigel/event-log';
import { guardStorage } from '@gaigel/maintenance';
import { Closers, createLogger, type Logger } from '@gaigel/runtime';
import { readSettings, type Settings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';

/** How long work gets to remove its temporary files once damage is found. */
const CLEAN_UP_TIMEOUT_MS = 3000;

export interface Opened {
  settings: Settings;
  logger: Logger;
  store: DocumentStore;
  log: EventLog;
  /** The work registers here whatever else it opens. */
  closers: Closers;
  /** The signal aborts, with the error, when the storage turns out to be damaged. */
  damaged: AbortSignal;
}

export interface StorageOptions {
  /** Set this for a command that fills or mends storage and has inspected it itself. Missing parts are then created. */
  unguarded?: true;
  partitionsIfNew?: number;
}

/** Checks and opens the store and the log that the settings name, as the server does, and closes them afterwards. */
export async function withStorage<Result>(
  work: (opened: Opened) => Promise<Result>,
  { unguarded, partitionsIfNew }: StorageOptions = {},
): Promise<Result> {
  const settings = readSettings();
  const logger = createLogger({ logLevel: settings.logLevel === 'silent' ? 'silent' : 'error' });
  const closers = new Closers();
  const damage = new AbortController();
  const givenUp = closers.closeLater(listenForDamage()).raised.catch(async (error: unknown) => {
    damage.abort(error);
    await sleep(CLEAN_UP_TIMEOUT_MS);
    throw error;
  });

  async function run(): Promise<Result> {
    if (!unguarded) closers.stopLater(await guardStorage(settings, logger, { bind: false }));
    const store = closers.closeLater(await openStore(settings));
    const log = closers.closeLater(await openLog(settings, logger, partitionsIfNew));
    return work({ settings, logger, store, log, closers, damaged: damage.signal });
  }

  try {
    // If damage was found, it is reported in place of whatever the work returned or threw afterwards.
    return await Promise.race([run(), givenUp]).finally(() => damage.signal.throwIfAborted());
  } finally {
    await closers.run(logger);
  }
}
