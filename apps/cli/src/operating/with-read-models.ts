import { createLogger, openLog, openRatingsSequence, openStore } from '@gaigel/deployment';
import type { EventLog, Reporter } from '@gaigel/event-log';
import { type Progress, type ProjectorParts, ratingsFold } from '@gaigel/read-models';
import { readSettings } from '@gaigel/settings';
import { Stages } from './stages';

export { rebuild } from '@gaigel/read-models';

export interface Job {
  /** Aborts at the first SIGINT or SIGTERM, so that the job can clear up. A second one kills. */
  signal: AbortSignal;
  progress: Progress;
  reporter: Reporter;
}

export type Storage = ProjectorParts & { sequence: EventLog };

/** Opens the log and the store as the server does, for a long job beside it. */
export async function withReadModels<Result>(
  work: (parts: Storage, job: Job) => Promise<Result>,
  {
    partitionsIfNew,
    ifInterrupted = 'The archive is as it was.',
  }: { partitionsIfNew?: number; ifInterrupted?: string } = {},
): Promise<Result> {
  const settings = readSettings();
  const logger = createLogger({ logLevel: settings.logLevel === 'silent' ? 'silent' : 'error' });
  const progress = new Stages();
  const interruption = new AbortController();
  const closers: (() => Promise<void>)[] = [];
  try {
    const store = await openStore(settings);
    closers.unshift(() => store.close());
    const log = await openLog(settings, logger, partitionsIfNew);
    closers.unshift(() => log.close());
    const sequence = await openRatingsSequence(settings, logger);
    closers.unshift(() => sequence.close());
    for (const name of ['SIGINT', 'SIGTERM']) {
      process.once(name, () => interruption.abort(new Error(`Interrupted. ${ifInterrupted}`)));
    }
    // What the projector would log is in the job's own result.
    const quiet = createLogger({ logLevel: 'silent' });
    return await work(
      { log, sequence, store, logger: quiet, folds: [ratingsFold(sequence)] },
      { signal: interruption.signal, progress, reporter: { info: tell, warn: tell, error: tell } },
    );
  } finally {
    progress.end();
    for (const close of closers) await close();
  }
}

function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}
