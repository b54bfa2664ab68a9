import { createLogger } from '@gaigel/runtime';
import { openRatingsSequence, openResultsTopic } from '@gaigel/deployment';
import type { EventLog } from '@gaigel/event-log';
import { playerStream } from '@gaigel/players';
import { ratedUpTo, Ratings, startRelayAndRater } from '@gaigel/read-models';
import { readSettings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import type { MatchEnded } from '@gaigel/table';
import { openRig } from './rig';
import { until } from '../until';
import { ScriptedTable } from './scripted-table';

export type RatedRig = Awaited<ReturnType<typeof openRatedRig>>;

/** Creates a rated match that ends without a hand. Ids that begin with "bot" are bot accounts. */
export function ratedMatch(
  id: string,
  playerIds: string[],
  ranking: number[],
  outcome: MatchEnded['outcome'] = 'conceded',
) {
  const table = new ScriptedTable(id, playerIds);
  for (const event of table.commits.flatMap(({ events }) => events)) {
    if (event.type === 'TableCreated') event.settings.rated = true;
    if (event.type === 'SeatTaken' && event.occupant.kind === 'player')
      event.occupant.isBot = event.occupant.playerId.startsWith('bot');
  }
  return table.commit({ type: 'MatchEnded', outcome, ranking });
}

/**
 * Opens the rig with a ratings sequence, a results topic on the cluster, and the projectors, relays and
 * raters that a test starts.
 */
export async function openRatedRig() {
  const rig = await openRig();
  const settings = readSettings({ ...rig.env, GAIGEL_LOG_LEVEL: 'silent' });
  const sequence = await openRatingsSequence(settings, createLogger(settings));
  const note = (message: string) => void rig.logged.push(message);
  const stops: (() => Promise<unknown>)[] = [];
  return {
    ...rig,
    sequence,
    ratings: new Ratings(rig.store),
    async startWorkers(through: { store?: DocumentStore; sequence?: EventLog } = {}) {
      const results = await openResultsTopic(settings, createLogger(settings));
      const logger = { info: note, warn: note, error: note };
      const projector = await rig.startProjector();
      const workers = await startRelayAndRater({
        log: rig.log,
        store: rig.store,
        sequence,
        results,
        logger,
        ...through,
      });
      const stop = () => Promise.all([workers.stop(), projector.stop()]).then(() => results?.close());
      stops.push(stop);
      return { failed: workers.failed, stop };
    },
    async erase(playerId: string) {
      const stream = playerStream(playerId);
      const events = [{ type: 'AccessChanged', generation: 1, status: 'erased' }];
      const ids = { stream, commitId: stream, commandId: stream, parentCommitId: null };
      await rig.append([
        { format: 1, version: 1, readOffset: 0, at: '2025-04-01T00:00:00Z', ...ids, events },
      ]);
    },
    async rated() {
      const ends = await rig.log.endOffsets();
      await until(async () => {
        const [checkpoint] = await rig.documents('relay_checkpoints', 'private');
        return ends.every((end, partition) => end <= checkpoint?.position.offsets[partition]);
      });
      const [end] = await sequence.endOffsets();
      await until(async () => (await ratedUpTo(rig.store)) >= end!);
    },
    async close() {
      await Promise.all(stops.map((stop) => stop()));
      await sequence.close();
      await rig.close();
    },
  };
}
