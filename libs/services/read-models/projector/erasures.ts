import type { Commit } from '@gaigel/event-log';
import { playerStream } from '@gaigel/players';
import type { Change, DocumentStore } from '@gaigel/store';
import { erasedPlayerIds } from '../common/erased-players';
import { MODELS } from './models';

/**
 * Returns a test for the streams of erased players. An erasure also covers what comes before it in its batch, which
 * is not stored yet.
 */
export function erasedStreams(
  commits: Commit[],
  streams: ReadonlyMap<string, { erased?: true }>,
): (stream: string) => boolean {
  const erasedNow = new Set(erasedPlayerIds(commits).map(playerStream));
  return (stream) => erasedNow.has(stream) || streams.get(stream)?.erased === true;
}

/** Takes the players out of the stored documents. Each part must be applied before the next is asked for. */
export async function* erasePlayers(store: DocumentStore, playerIds: string[]): AsyncGenerator<Change[]> {
  for (const playerId of playerIds) {
    for (;;) {
      const changes = (await Promise.all(MODELS.map((model) => model.forget(store, playerId)))).flat();
      if (changes.length === 0) break;
      yield changes;
    }
  }
}
