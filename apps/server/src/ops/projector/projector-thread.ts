import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Projecting } from '@gaigel/read-models';
import { SMALL_YOUNG_HEAP } from '../../core/tune-heap';
import type { Report } from './thread';

/**
 * Runs the projector, the relay and the rater in a thread of their own, so that no move waits for one of their
 * batches.
 */
export class ProjectorThread implements Projecting {
  /** This promise rejects if the workers cannot start. */
  readonly started: Promise<void>;
  readonly failed: Projecting['failed'];
  private readonly worker: Worker;
  private readonly exited: Promise<unknown>;

  constructor(file = join(import.meta.dirname, 'projector.js')) {
    const worker = (this.worker = new Worker(file, { resourceLimits: SMALL_YOUNG_HEAP }));
    const crashed = new Promise<Error>((resolve) => worker.on('error', resolve));
    const reported = (kind: Report['kind']): Promise<Report> =>
      new Promise((resolve) =>
        worker.on('message', (report: Report) => report.kind === kind && resolve(report)),
      );
    const failureOf = (kind: keyof Projecting['failed']): Promise<Error> =>
      Promise.race([crashed, reported(kind).then(({ cause }) => new Error(cause))]);

    this.exited = new Promise((resolve) => worker.once('exit', resolve));
    this.failed = { projector: failureOf('projector'), relay: failureOf('relay') };
    this.started = new Promise((resolve, reject) => {
      void reported('started').then(() => resolve());
      void crashed.then(reject);
    });
    // The server goes on starting, and may fail before it awaits this promise. Its rejection must not count as
    // unhandled.
    this.started.catch(() => undefined);
  }

  async stop(): Promise<void> {
    this.worker.postMessage('stop');
    await this.exited;
  }
}
