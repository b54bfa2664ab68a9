import { openResultsTopic } from '@gaigel/deployment';
import { republishResults } from '@gaigel/read-models';
import { readSettings } from '@gaigel/settings';
import { printLine } from '../output';
import { startProgress } from '../progress';
import { withStorage } from './with-storage';

const STALL_MS = 60_000;

export async function republish(): Promise<void> {
  if (readSettings().storage.kind !== 'cluster')
    throw new Error('On SQLite there is no results topic. Use `gaigel export` instead.');

  await withStorage(async ({ settings, logger, store, log, closers }) => {
    const results = closers.closeLater((await openResultsTopic(settings, logger))!);
    const ends = await log.endOffsets();
    const progress = startProgress(
      'Reading the log',
      ends.reduce((sum, end) => sum + end),
    );
    const stalled = new AbortController();
    const watchdog = setTimeout(() => stalled.abort(), STALL_MS);
    const onRead = (records: number): void => {
      progress.advance(records);
      watchdog.refresh();
    };
    const written = await republishResults({ log, store, results }, { ends, signal: stalled.signal, onRead })
      .catch((error: unknown) => {
        throw stalled.signal.aborted ? new Error('The event log does not answer.') : error;
      })
      .finally(() => {
        clearTimeout(watchdog);
        progress.stop();
      });
    await printLine(`Wrote ${written} records to the results topic.`);
  });
}
