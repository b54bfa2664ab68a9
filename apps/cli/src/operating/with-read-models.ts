import { createLogger, openLog, openRatingsSequence, openStore } from '@gaigel/deployment';
import type { Reporter } from '@gaigel/event-log';
import { type Progress, type ProjectorParts, ratingsFold } from '@gaigel/read-models';
import { readSettings } from '@gaigel/settings';
import { type Progress as Bar, startProgress } from '../progress';

export { rebuild } from '@gaigel/read-models';

const LINE_EVERY_MS = 10_000;

export interface Job {
  /** Aborts at the first SIGINT or SIGTERM, so that the job can clear up. A second one kills. */
  signal: AbortSignal;
  progress: Progress;
  reporter: Reporter;
}

/** Opens the log and the store as the server does, for a long job beside it. */
export async function withReadModels<Result>(
  work: (parts: ProjectorParts, job: Job) => Promise<Result>,
): Promise<Result> {
  const settings = readSettings();
  const logger = createLogger({ logLevel: settings.logLevel === 'silent' ? 'silent' : 'error' });
  const progress = new Stages();
  const interruption = new AbortController();
  const closers: (() => Promise<void>)[] = [];
  try {
    const store = await openStore(settings);
    closers.unshift(() => store.close());
    const log = await openLog(settings, logger);
    closers.unshift(() => log.close());
    const sequence = await openRatingsSequence(settings, logger);
    closers.unshift(() => sequence.close());
    for (const name of ['SIGINT', 'SIGTERM']) {
      process.once(name, () => interruption.abort(new Error('Interrupted. The archive is as it was.')));
    }
    // What the projector would log is in the job's own result.
    const quiet = createLogger({ logLevel: 'silent' });
    return await work(
      { log, store, logger: quiet, folds: [ratingsFold(sequence)] },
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

/** A bar on a terminal; elsewhere, such as in a log file, a line now and then. */
class Stages implements Progress {
  private stage?: { name: string; total: number | null; done: number; toldAt: number; bar: Bar };

  begin(name: string, total: number | null): void {
    this.end();
    process.stderr.write(`${name} …\n`);
    this.stage = { name, total, done: 0, toldAt: performance.now(), bar: startProgress('', total) };
  }

  advance(steps: number): void {
    const { stage } = this;
    if (!stage) return;
    stage.done += steps;
    stage.bar.advance(steps);
    if (process.stderr.isTTY || performance.now() - stage.toldAt < LINE_EVERY_MS) return;
    stage.toldAt = performance.now();
    process.stderr.write(`${stage.name}: ${stage.done}${stage.total === null ? '' : ` of ${stage.total}`}\n`);
  }

  end(): void {
    this.stage?.bar.stop();
    this.stage = undefined;
  }
}
