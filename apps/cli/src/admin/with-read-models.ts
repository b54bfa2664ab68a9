import { openRatingsSequence } from '@gaigel/deployment';
import type { EventLog, Reporter } from '@gaigel/event-log';
import type { Progress, ProjectorParts } from '@gaigel/projections';
import { ratingsFold, READ_MODELS } from '@gaigel/read-models';
import { createLogger } from '@gaigel/runtime';
import { Stages } from './stages';
import { type StorageOptions, withStorage } from './with-storage';

export { rebuild } from '@gaigel/projections';

export interface Job {
  /**
   * The signal aborts on damage and at the first SIGINT or SIGTERM, so that the job can clean up. A second
   * one kills the process.
   */
  signal: AbortSignal;
  progress: Progress;
  reporter: Reporter;
}

export type Storage = ProjectorParts & { sequence: EventLog };

/** Opens the storage for a long job, which may run beside the server. */
export function withReadModels<Result>(
  work: (parts: Storage, job: Job) => Promise<Result>,
  {
    ifInterrupted = 'The archive has not been changed.',
    ...options
  }: StorageOptions & { ifInterrupted?: string } = {},
): Promise<Result> {
  return withStorage(async ({ settings, logger, store, log, closers, damaged }) => {
    const sequence = closers.closeLater(await openRatingsSequence(settings, logger));
    const progress = new Stages();
    const interruption = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM']) {
      process.once(name, () => interruption.abort(new Error(`Interrupted. ${ifInterrupted}`)));
    }
    damaged.addEventListener('abort', () => interruption.abort(damaged.reason));
    // The logger is silent, since what the projector would log is in the job's own result.
    const quiet = createLogger({ logLevel: 'silent' });
    return work(
      { log, sequence, store, logger: quiet, definition: READ_MODELS, folds: [ratingsFold(sequence)] },
      { signal: interruption.signal, progress, reporter: { info: report, warn: report, error: report } },
    ).finally(() => progress.end());
  }, options);
}

function report(message: string): void {
  process.stderr.write(`${message}\n`);
}
