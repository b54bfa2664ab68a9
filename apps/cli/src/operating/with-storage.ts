import { Closers, createLogger, type Logger, openLog, openStore } from '@gaigel/deployment';
import type { EventLog } from '@gaigel/event-log';
import { readSettings, type Settings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';

interface Opened {
  settings: Settings;
  logger: Logger;
  store: DocumentStore;
  log: EventLog;
  /** Takes what the work opens besides. */
  closers: Closers;
}

/** Opens the store and the log that the settings name, as the server does, and closes them afterwards. */
export async function withStorage<Result>(
  work: (opened: Opened) => Promise<Result>,
  partitionsIfNew?: number,
): Promise<Result> {
  const settings = readSettings();
  const logger = createLogger({ logLevel: settings.logLevel === 'silent' ? 'silent' : 'error' });
  const closers = new Closers();
  try {
    const store = closers.closeLater(await openStore(settings));
    const log = closers.closeLater(await openLog(settings, logger, partitionsIfNew));
    return await work({ settings, logger, store, log, closers });
  } finally {
    await closers.run(logger);
  }
}
