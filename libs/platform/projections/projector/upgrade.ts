import { setTimeout as sleep } from 'node:timers/promises';
import { PROJECTION_FORMAT } from '@gaigel/read-models';
import type { ProjectorParts } from './projection';
import type { Generation } from '../generations/documents';
import { Gate } from '../generations/gate';
import { readPointer, refuseNewerFormat } from '../generations/generations';
import { rebuildFrom } from './rebuild';

const TAKE_OVER_AFTER_MS = 60_000;
const POLL_MS = 500;

/** Resolves once a generation of this release's format serves. Of several nodes one rebuilds, and the others wait. */
export async function upgrade(parts: ProjectorParts, signal: AbortSignal): Promise<Generation> {
  const { store, logger } = parts;
  for (;;) {
    signal.throwIfAborted();
    const pointer = await readPointer(store);
    const { serving, building } = pointer;
    refuseNewerFormat(serving);
    if (serving.format === PROJECTION_FORMAT) return serving;
    if (building && !(await new Gate(store, building.number).isIdleFor(TAKE_OVER_AFTER_MS))) {
      await sleep(POLL_MS, undefined, { signal });
      continue;
    }
    logger.info(
      `The read models have format ${serving.format} and are rebuilt in format ${PROJECTION_FORMAT}.`,
    );
    const rebuilt = await rebuildFrom(pointer, parts, { signal });
    if (rebuilt) logger.info(`Generation ${rebuilt.generation} of the read models serves now.`);
  }
}
