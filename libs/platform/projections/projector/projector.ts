import { setTimeout as sleep } from 'node:timers/promises';
import { clearUpAbandoned } from '../generations/cleanup';
import { GENERATION_COLLECTIONS } from '../generations/documents';
import { ServingStore } from '../generations/serving-store';
import { upgrade } from './upgrade';
import { repeat, unlessAborted } from '../consumer/retry';
import { standBack } from '../consumer/consume';
import { batchesOf, BUSY_LINGER_MS } from '../consumer/batches';
import { CHECKPOINT_ID, CHECKPOINTS } from './documents';
import { Projection, type ProjectorParts } from './projection';

const STAND_BACK_MS = 2 * BUSY_LINGER_MS;
const CLEAR_UP_EVERY_MS = 60_000;

export interface Projector {
  /** Resolves once nothing more will be written. */
  stop(): Promise<void>;
  /** Resolves, with the cause, if the projector stops for good. Reporting that is left to the caller. */
  readonly failed: Promise<Error>;
}

/** Any number may run at once: one does the work, and the others watch that it does. */
export async function startProjector(parts: ProjectorParts): Promise<Projector> {
  const serving = new ServingStore(parts.store);
  await serving.prepare(GENERATION_COLLECTIONS);
  return new RunningProjector(parts, serving);
}

class RunningProjector implements Projector {
  readonly failed: Promise<Error>;
  private readonly stopping = new AbortController();
  private readonly ended: Promise<Error | undefined>;
  private readonly clearingUp: Promise<void>;

  constructor(
    private readonly parts: ProjectorParts,
    private readonly serving: ServingStore,
  ) {
    this.clearingUp = this.keepClearingUp(this.stopping.signal);
    this.ended = this.run(this.stopping.signal);
    this.failed = new Promise((resolve) => void this.ended.then((error) => error && resolve(error)));
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.ended, this.clearingUp]);
  }

  private run(signal: AbortSignal): Promise<Error | undefined> {
    return repeat({ activity: 'Projecting', reporter: this.parts.logger, signal }, async (succeeded) => {
      const { number } = await upgrade(this.parts, signal);
      await this.projectUntilOvertaken(signal, succeeded);
      await standBack({
        log: this.parts.log,
        signal,
        pauseMs: STAND_BACK_MS,
        checkpoint: () => this.serving.get(CHECKPOINTS, CHECKPOINT_ID),
        goesOn: async () => (await this.serving.generation()).number === number,
      });
    });
  }

  private async projectUntilOvertaken(signal: AbortSignal, succeeded: () => void): Promise<void> {
    const projection = await unlessAborted(signal, Projection.load({ ...this.parts, store: this.serving }));
    if (!projection) return;
    for await (const records of batchesOf(this.parts.log, projection.offsets, signal, BUSY_LINGER_MS)) {
      const outcome = await projection.project(records);
      succeeded();
      if (outcome === 'conflict') return;
    }
  }

  private async keepClearingUp(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await clearUpAbandoned(this.parts.store, signal).catch((error: unknown) => {
        if (!signal.aborted)
          this.parts.logger.warn(`Old read models could not be cleared up yet: ${(error as Error).message}`);
      });
      await sleep(CLEAR_UP_EVERY_MS, undefined, { signal, ref: false }).catch(() => undefined);
    }
  }
}
