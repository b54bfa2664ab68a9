import { createLogger } from '@gaigel/runtime';
import { openLog } from '@gaigel/deployment';
import { appendCommit } from '@gaigel/event-log';
import { readSettings } from '@gaigel/settings';
import { commitsOfTable, idOf } from '../support/table-commits';
import { Scene } from '../support/table/scene';

/** Writes a match of one hand for each time, into storage on which no server runs yet. It is always the same hand. */
export async function writeHandsAt(
  env: Record<string, string>,
  playerIds: [string, string],
  times: string[],
) {
  const scene = Scene.started({ rules: { players: 2 }, format: { kind: 'hands', hands: 1 } }, { seed: 1 });
  scene.playUntil(({ phase }) => phase === 'ended').must('p0', { type: 'close' });
  await writeTableAt(env, scene, playerIds, times);
}

/** Writes the scene's table once for each time, with these players in it, and returns the tables' ids. */
export async function writeTableAt(
  env: Record<string, string>,
  scene: Scene,
  playerIds: string[],
  times: string[],
) {
  const played = JSON.stringify(scene.events).replace(/"p(\d)"/g, (_, seat) => `"${playerIds[seat]}"`);

  const log = await openLog(readSettings(env), createLogger({ logLevel: 'error' }));
  try {
    for (const time of times) {
      const events = JSON.parse(
        played.replace(/"(handId|matchId)":"(\w+)"/g, (_, key, id) => `"${key}":"${idOf(id, time)}"`),
      );
      const steps = [events.slice(0, 1), events.slice(1)].map((events) => ({ at: Date.parse(time), events }));
      const [create, rest] = commitsOfTable(idOf('past table', time), steps);
      const readOffset = (await log.endOffsets())[log.partitionOf(create!.stream)];
      await appendCommit(log, { ...create!, readOffset });
      await appendCommit(log, rest!);
    }
    return times.map((time) => idOf('past table', time));
  } finally {
    await log.close();
  }
}
