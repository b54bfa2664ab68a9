import type { Commit } from '@gaigel/event-log';
import { type AccessChanged, playerStream } from '@gaigel/players';
import type { ProjectorParts } from '@gaigel/projections';
import { READ_MODELS } from '@gaigel/read-models';
import type { DocumentStore } from '@gaigel/store';
import type { Rig } from './rig';
import { ScriptedTable } from './scripted-table';

export const tableOf = (id: string, hands: number) => new ScriptedTable(id, ['ann', 'bob']).play(hands);

/** Returns what a rebuild or an audit needs. A test can override some of the real store's methods. */
export function partsOf({ log, rawStore }: Rig, overrides: Partial<DocumentStore> = {}): ProjectorParts {
  const ignore = () => undefined;
  return {
    log,
    store: Object.assign(Object.create(rawStore), overrides),
    logger: { info: ignore, warn: ignore, error: ignore },
    definition: READ_MODELS,
  };
}

export const erasureOf = (playerId: string) => accessOf(playerId, 'erased');

export function accessOf(playerId: string, status: AccessChanged['status']): Commit<AccessChanged> {
  return {
    format: 1,
    stream: playerStream(playerId),
    version: 1,
    commitId: playerId,
    parentCommitId: null,
    commandId: playerId,
    at: '2025-03-01T19:00:00.000Z',
    readOffset: 0,
    events: [{ type: 'AccessChanged', generation: 1, status }],
  };
}

/** Appends one table after another. The returned function stops that, and gives the tables. */
export function keepPlaying(rig: Rig, maxTables = 300): () => Promise<ScriptedTable[]> {
  const tables: ScriptedTable[] = [];
  let isPlaying = true;
  const playing = (async () => {
    while (isPlaying && tables.length < maxTables) {
      tables.push(tableOf(`live-${tables.length}`, 1).close());
      await rig.appendTables(tables.at(-1)!);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  })();
  return async () => {
    isPlaying = false;
    await playing;
    return tables;
  };
}

/** Tells whether a collection of this stored name holds a document. */
export async function holdsAny({ rawStore }: Rig, name: string, scope: 'public' | 'private' = 'public') {
  try {
    return (await rawStore.find({ name, scope, indexes: [] }, { limit: 1 })).length > 0;
  } catch (error) {
    if (/no such table/.test((error as Error).message)) return false;
    throw error;
  }
}
