import type { Reporter } from '@gaigel/event-log';
import { type RetryContext, retryOnOutage } from '../consumer/retry';
import { abandon, dropCollections, dropRetired } from '../generations/cleanup';
import type { Generation, Pointer } from '../generations/documents';
import { Generations } from '../generations/generations';
import { Build, OvertakenError, type Rebuilt } from './build';
import type { Progress, ProjectorParts } from './definition';

export interface RebuildOptions {
  signal?: AbortSignal;
  progress?: Progress;
  /** Outages, which a rebuild waits out, are reported here. The default is the projector's logger. */
  reporter?: Reporter;
  /** Whether to replace read models of a newer format too. */
  downgrade?: boolean;
}

/** Projects everything into a new generation, switches to it and drops the old. It takes over from any other rebuild. */
export function rebuild(parts: ProjectorParts, options: RebuildOptions = {}): Promise<Rebuilt> {
  const generations = new Generations(parts.store, parts.definition);
  return retryOnOutage(retryContextOf(parts, options), async () => {
    for (;;) {
      const pointer = await generations.preparePointer();
      if (!options.downgrade) generations.refuseNewerFormat(pointer.serving);
      const rebuilt = await rebuildFrom(pointer, parts, options);
      if (rebuilt) return rebuilt;
    }
  });
}

/** Rebuilds, or does nothing and returns null if the pointer has moved since it was read. */
export async function rebuildFrom(
  pointer: Pointer,
  parts: ProjectorParts,
  options: RebuildOptions,
): Promise<Rebuilt | null> {
  const generations = new Generations(parts.store, parts.definition);
  const generation = await claim(generations, pointer);
  if (!generation) return null;
  const context = retryContextOf(parts, options);
  let rebuilt: Rebuilt;
  try {
    rebuilt = await new Build(parts, generation, context, options.progress).run();
  } catch (error) {
    // If an outage prevents this cleanup, the next rebuild or a projector does it.
    const wasOvertaken = await giveUp(generations, generation).catch(() => false);
    throw wasOvertaken ? new OvertakenError() : error;
  }
  options.progress?.begin('Dropping the old generation', null);
  await retryOnOutage(context, () => dropRetired(generations)).catch((error: unknown) => {
    // After an interruption the switch stands, and a projector drops the rest.
    if (!context.signal.aborted) throw error;
  });
  return rebuilt;
}

function retryContextOf(
  { logger }: ProjectorParts,
  { reporter = logger, signal }: RebuildOptions,
): RetryContext {
  return { activity: 'Rebuilding', reporter, signal: signal ?? new AbortController().signal };
}

async function claim(generations: Generations, pointer: Pointer): Promise<Generation | null> {
  const building = generations.describe(pointer.lastNumber + 1);
  const overtaken = pointer.building ? [pointer.building] : [];
  const to = { building, retired: [...pointer.retired, ...overtaken], lastNumber: building.number };
  const gates = [
    ...overtaken.map(({ number }) => generations.gate(number).closing()),
    generations.gate(building.number).opening(),
  ];
  return (await generations.movePointer(pointer, to, gates)) ? building : null;
}

/** Retires and drops a failed generation. It returns whether another process had already retired it. */
async function giveUp(generations: Generations, generation: Generation): Promise<boolean> {
  const { serving, building } = await generations.readPointer();
  const wasOvertaken = serving.number !== generation.number && building?.number !== generation.number;
  await abandon(generations, generation.number);
  // This rebuild may have created collections after the one that overtook it had dropped them.
  if (wasOvertaken) await dropCollections(generations, generation);
  else await dropRetired(generations);
  return wasOvertaken;
}
