import { setTimeout as sleep } from 'node:timers/promises';
import type { Checkpoint } from '@gaigel/event-log';
import {
  CHECKPOINT_ID,
  CHECKPOINTS,
  Gate,
  type ProjectorParts,
  type ServingStore,
} from '@gaigel/projections';

const HOLD_MS = 5000;
const PAUSE_MS = 250;
const MAX_TRIES = 120;

/** How far the read models have come in each of their sources. */
export interface Positions {
  log: Checkpoint | null;
  folds: number[][];
}

/**
 * Pauses the writers of the read models, and returns what `read` finds together with their positions. Keep `read`
 * short.
 */
export async function readConsistently<Found>(
  { store, folds = [] }: ProjectorParts,
  serving: ServingStore,
  signal: AbortSignal,
  read: () => Promise<Found>,
): Promise<{ positions: Positions; found: Found }> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const hold = await new Gate(store, (await serving.generation()).number).hold(HOLD_MS);
    if (hold) {
      const [checkpoint, positions, found] = await Promise.all([
        serving.get(CHECKPOINTS, CHECKPOINT_ID),
        Promise.all(folds.map((fold) => fold.position(serving))),
        read(),
      ]);
      if (
        (await hold.release()) &&
        !checkpoint?.erasing &&
        positions.every((position) => position !== null)
      ) {
        return { positions: { log: checkpoint?.position ?? null, folds: positions }, found };
      }
    }
    await sleep(PAUSE_MS, undefined, { signal });
  }
  throw new Error(
    'The audit could not pause the read models in a consistent state. Let a projector finish the erasure that it has begun, or run "gaigel rebuild".',
  );
}
