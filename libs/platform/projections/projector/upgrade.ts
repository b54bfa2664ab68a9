import { setTimeout as sleep } from 'node:timers/promises';
import type { Generation } from '../generations/documents';
import { Generations } from '../generations/generations';
import type { ProjectorParts } from './definition';
import { rebuildFrom } from './rebuild';

const TAKE_OVER_AFTER_MS = 60_000;
const POLL_MS = 500;

/** Resolves once a generation of this release's format serves. Of several nodes one rebuilds, and the others wait. */
export async function upgrade(parts: ProjectorParts, signal: AbortSignal): Promise<Generation> {
  const { store, logger, definition } = parts;
  const generations = new Generations(store, definition);
  for (;;) {
    signal.throwIfAborted();
    const pointer = await generations.readPointer();
    const { serving, building } = pointer;
    generations.refuseNewerFormat(serving);
    if (serving.format === definition.format) return serving;
    if (building && !(await generations.gate(building.number).isIdleFor(TAKE_OVER_AFTER_MS))) {
      await sleep(POLL_MS, undefined, { signal });
      continue;
    }
    logger.info(
      `The read models have format ${serving.format} and are rebuilt in format ${definition.format}.`,
    );
    const rebuilt = await rebuildFrom(pointer, parts, { signal });
    if (rebuilt) logger.info(`Generation ${rebuilt.generation} of the read models serves now.`);
  }
}
