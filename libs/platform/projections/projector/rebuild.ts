import type { Reporter } from '@gaigel/event-log';
import type { DocumentStore } from '@gaigel/store';
import type { ProjectorParts } from './projection';
import { type Job, outlastingOutages } from '../consumer/retry';
import { Build, OvertakenError, type Rebuilt } from './build';
import { abandon, dropCollections, dropRetired } from '../generations/cleanup';
import type { Generation, Pointer } from '../generations/documents';
import type { Progress } from './definition';
import { Gate } from '../generations/gate';
import {
  movePointer,
  newGeneration,
  preparePointer,
  readPointer,
  refuseNewerFormat,
} from '../generations/generations';

export interface RebuildOptions {
  signal?: AbortSignal;
  progress?: Progress;
  /** Hears of outages, which a rebuild waits out. By default the projector's logger. */
  reporter?: Reporter;
  /** Replace read models of a newer format too. */
  downgrade?: boolean;
}

/** Projects everything into a new generation, switches to it and drops the old. It takes over from any other rebuild. */
export function rebuild(parts: ProjectorParts, options: RebuildOptions = {}): Promise<Rebuilt> {
  return outlastingOutages(jobOf(parts, options), async () => {
    for (;;) {
      const pointer = await preparePointer(parts.store);
      if (!options.downgrade) refuseNewerFormat(pointer.serving);
      const rebuilt = await rebuildFrom(pointer, parts, options);
      if (rebuilt) return rebuilt;
    }
  });
}

/** Null, with nothing done, if the pointer has moved since it was read. */
export async function rebuildFrom(
  pointer: Pointer,
  parts: ProjectorParts,
  options: RebuildOptions,
): Promise<Rebuilt | null> {
  const { store } = parts;
  const generation = await claim(store, pointer);
  if (!generation) return null;
  const job = jobOf(parts, options);
  let rebuilt: Rebuilt;
  try {
    rebuilt = await new Build(parts, generation, job, options.progress).run();
  } catch (error) {
    // What an outage keeps from being cleared up now is cleared up by the next rebuild, or by a projector.
    const wasOvertaken = await giveUp(store, generation).catch(() => false);
    throw wasOvertaken ? new OvertakenError() : error;
  }
  options.progress?.begin('Dropping the old generation', null);
  await outlastingOutages(job, () => dropRetired(store)).catch((error: unknown) => {
    // The switch stands, and a projector drops the rest.
    if (!job.signal.aborted) throw error;
  });
  return rebuilt;
}

function jobOf({ logger }: ProjectorParts, { reporter = logger, signal }: RebuildOptions): Job {
  return { activity: 'Rebuilding', reporter, signal: signal ?? new AbortController().signal };
}

async function claim(store: DocumentStore, pointer: Pointer): Promise<Generation | null> {
  const building = newGeneration(pointer.lastNumber + 1);
  const overtaken = pointer.building ? [pointer.building] : [];
  const to = { building, retired: [...pointer.retired, ...overtaken], lastNumber: building.number };
  const gates = [
    ...overtaken.map(({ number }) => new Gate(store, number).closing()),
    new Gate(store, building.number).opening(),
  ];
  return (await movePointer(store, pointer, to, gates)) ? building : null;
}

/** Whether somebody else had retired the generation already. */
async function giveUp(store: DocumentStore, generation: Generation): Promise<boolean> {
  const { serving, building } = await readPointer(store);
  const wasOvertaken = serving.number !== generation.number && building?.number !== generation.number;
  await abandon(store, generation.number);
  // It may have created collections after the other had dropped them.
  if (wasOvertaken) await dropCollections(store, generation);
  else await dropRetired(store);
  return wasOvertaken;
}
