import { createLogger } from '@gaigel/runtime';
import { openLog, openStore } from '@gaigel/deployment';
import { appendCommit, type EventLog } from '@gaigel/event-log';
import { readSettings } from '@gaigel/settings';
import { tableStream } from '@gaigel/table';
import { Caller } from '../../../test/support/api';
import { commitsOfTable, idOf } from '../../../test/support/table-commits';
import { until } from '../../../test/support/until';
import type { Scene } from '../../../test/support/table/scene';
import { registerCast } from './cast';
import { playMatch } from './played-match';

const HOUR_MS = 3_600_000;
const SPAN_MS = 270 * 24 * HOUR_MS;
/** The margin is longer than any match, so that none ends in the future. */
const MARGIN_MS = 6 * HOUR_MS;
/** The log orders nothing across partitions, and a rating's history should run by date. */
const PARTITION = 0;

export interface SeededMatch {
  id: string;
  handIds: string[];
  /** The ids are in the order of the seats, with null for a house bot. */
  playerIds: (string | null)[];
  isPublic: boolean;
  isRated: boolean;
}

function tableIdOf(log: EventLog, number: number) {
  for (let attempt = 0; ; attempt++) {
    const id = idOf('simulated table', number, attempt);
    if (log.partitionOf(tableStream(id)) === PARTITION) return id;
  }
}

async function write(log: EventLog, number: number, scene: Scene): Promise<SeededMatch> {
  const [create, ...rest] = commitsOfTable(tableIdOf(log, number), scene.steps);
  const readOffset = (await log.endOffsets())[PARTITION];
  await Promise.all([{ ...create!, readOffset }, ...rest].map((commit) => appendCommit(log, commit)));
  const { seats, settings } = scene.table;
  return {
    id: scene.ofType('MatchStarted')[0]!.matchId,
    handIds: scene.ofType('HandScored').map(({ handId }) => handId),
    playerIds: seats.map((_, seat) => scene.playerAt(seat)),
    isPublic: settings.visibility === 'public',
    isRated: settings.rated,
  };
}

/**
 * Fills fresh storage with the cast and with at least so many hands of the last nine months. Cards and players
 * are the same every time. Gives the matches, oldest first. On Kafka no server may run yet: it would take a
 * half-written table for one that waits for its bots.
 */
export async function seedHistory(
  env: Record<string, string>,
  hands: number,
  onHands: (count: number) => void = () => undefined,
) {
  const settings = readSettings(env);
  const since = Date.now() - MARGIN_MS - SPAN_MS;
  const store = await openStore(settings);
  await registerCast(store, since).finally(() => store.close());

  const log = await openLog(settings, createLogger({ logLevel: 'error' }));
  const matches: SeededMatch[] = [];
  try {
    for (let played = 0; played < hands;) {
      // The club grows: more is played in the later months.
      const startsAt = since + Math.floor((played / hands) ** 0.75 * SPAN_MS);
      const match = await write(log, matches.length, playMatch(matches.length, startsAt));
      matches.push(match);
      played += match.handIds.length;
      onHands(match.handIds.length);
    }
  } finally {
    await log.close();
  }
  return matches;
}

/** Resolves once the server's archive and ratings hold the matches. */
export async function untilArchived(url: string, matches: SeededMatch[]) {
  const onlooker = new Caller(url);
  const last = matches.findLast(({ isPublic }) => isPublic);
  if (last) await until(async () => !(await onlooker.errorOf(`{ finishedMatch(id: "${last.id}") { id } }`)));

  const rated = matches.findLast(({ isRated }) => isRated);
  if (!rated) return;
  const history = `{ player(id: "${rated.playerIds[0]}") {
    ratingHistory(players: ${rated.playerIds.length}, first: 100) { nodes { matchId } } } }`;
  await until(async () => JSON.stringify(await onlooker.query(history)).includes(rated.id));
}
