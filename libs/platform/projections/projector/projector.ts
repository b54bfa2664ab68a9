import { setTimeout as sleep } from 'node:timers/promises';
import { BUSY_LINGER_MS } from '../consumer/batches';
import { consumeWhileLeading } from '../consumer/consume';
import { type BackgroundJob, startLoops } from '../consumer/retry';
import { cleanUpAbandoned } from '../generations/cleanup';
import { Generations } from '../generations/generations';
import { ServingStore } from '../generations/serving-store';
import type { ProjectorParts } from './definition';
import { CHECKPOINT_ID, CHECKPOINTS } from './documents';
import { Projection } from './projection';
import { upgrade } from './upgrade';

const STANDBY_POLL_MS = 2 * BUSY_LINGER_MS;
const CLEANUP_INTERVAL_MS = 60_000;

/** Keeps the read models up to date. Any number of projectors may run at once: one works, and the others stand by. */
export async function startProjector(parts: ProjectorParts): Promise<BackgroundJob> {
  const { log, store, logger, definition } = parts;
  const generations = new Generations(store, definition);
  const serving = new ServingStore(store, definition);
  await serving.prepare(definition.collections);

  return startLoops(logger, {
    'Cleaning up': async (_, signal) => {
      await cleanUpAbandoned(generations, signal).catch((error: unknown) => {
        if (!signal.aborted)
          logger.warn(`Old read models could not be cleared up yet: ${(error as Error).message}`);
      });
      await sleep(CLEANUP_INTERVAL_MS, undefined, { signal, ref: false });
    },
    Projecting: async (onProgress, signal) => {
      const { number } = await upgrade(parts, signal);
      await consumeWhileLeading({
        log,
        signal,
        load: () => Projection.load({ ...parts, store: serving }, signal),
        afterBatch: onProgress,
        readCheckpoint: () => serving.get(CHECKPOINTS, CHECKPOINT_ID),
        standbyPollMs: STANDBY_POLL_MS,
        staysStandby: async () => (await serving.generation()).number === number,
      });
    },
  });
}
