import { createLogger, openLog, openResultsTopic, openStore } from '@gaigel/deployment';
import { republishResults } from '@gaigel/read-models';
import { readSettings } from '@gaigel/settings';
import { printLine } from '../output';
import { startProgress } from '../progress';

const STALL_MS = 60_000;

export async function republish(): Promise<void> {
  const settings = readSettings();
  const logger = createLogger({ logLevel: settings.logLevel === 'silent' ? 'silent' : 'error' });
  const results = openResultsTopic(settings, logger);
  if (!results) throw new Error('On SQLite there is no results topic. Use `gaigel export` instead.');

  const stalled = new AbortController();
  const watchdog = setTimeout(() => stalled.abort(), STALL_MS);
  const closers: (() => unknown)[] = [() => clearTimeout(watchdog), () => results.close()];
  try {
    const store = await openStore(settings);
    closers.unshift(() => store.close());
    const log = await openLog(settings, logger);
    closers.unshift(() => log.close());
    const ends = await log.endOffsets();
    const progress = startProgress(
      'Reading the log',
      ends.reduce((sum, end) => sum + end),
    );
    closers.unshift(() => progress.stop());
    const onRead = (records: number): void => {
      progress.advance(records);
      watchdog.refresh();
    };
    const written = await republishResults({ log, store, results }, { ends, signal: stalled.signal, onRead });
    progress.stop();
    await printLine(`Wrote ${written} records to the results topic.`);
  } catch (error) {
    throw stalled.signal.aborted ? new Error('The event log does not answer.') : error;
  } finally {
    for (const close of closers) await close();
  }
}
