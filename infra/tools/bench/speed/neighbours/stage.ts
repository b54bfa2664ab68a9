import { createLogger } from '@gaigel/runtime';
import { openLog } from '@gaigel/deployment';
import { readSettings } from '@gaigel/settings';
import { times } from '../../../../../test/support/raw-requests';
import { Caller } from '../../../../../test/support/api';
import { until } from '../../../../../test/support/until';
import { playMatches, writeHistory } from '../../history';
import { awaitArchive } from '../gaigel/contender';

const ARCHIVED_HANDS = 3000;
const ARCHIVED_PLAYERS = 30;
const GUESTS = 8;
const ENTRANTS = 100;
const LONG_TABLE_TIMEOUT_MS = 300_000;

/** The stage is what the server holds when the neighbours come. */
export interface Stage {
  url: string;
  /** Each token has a rate limit of its own. */
  tokens: string[];
  longTable: { id: string; start: string };
  hallTableIds: string[];
  playerId: string;
  handId: string;
  matchId: string;
  tournamentId: string;
}

export async function openBotTable(host: Caller, level: string) {
  const settings = { visibility: 'public', format: { hands: 100 } };
  const { tableId } = await host.must('createTable', { settings, sit: false });
  const seat = `seatBot(tableId: "${tableId}", level: ${level}) { __typename }`;
  await host.query(`mutation { ${times(4, (index) => `a${index}: ${seat}`)} }`);
  const { cursor } = await new Caller(host.url).table(tableId, 'cursor');
  await host.must('startTable', { tableId });
  return { id: tableId as string, start: cursor as string };
}

async function openTournament(url: string) {
  const create = 'mutation { createTournament { ... on Tournament { id } } }';
  const { id } = (await (await Caller.guest(url)).query(create)).createTournament;
  for (let entrant = 0; entrant < ENTRANTS; entrant++)
    await (
      await Caller.guest(url)
    ).query(`mutation { enterTournament(tournamentId: "${id}") { __typename } }`);
  return id as string;
}

/** Plays a match of 100 hands, which a node holds for 25 minutes after its end. */
export async function playLongTable(url: string) {
  const host = await Caller.guest(url);
  const table = await openBotTable(host, 'random');
  await until(async () => (await host.table(table.id, 'phase')).phase === 'ended', LONG_TABLE_TIMEOUT_MS);
  return table;
}

/** Fills the archive, and opens a tournament. */
export async function setStage(url: string, env: Record<string, string>) {
  const players = await Promise.all(Array.from({ length: ARCHIVED_PLAYERS }, () => Caller.guest(url)));
  const settings = readSettings(env);
  const log = await openLog(settings, createLogger(settings));
  const playerIds = players.map(({ id }) => id);
  const handIds = await writeHistory(log, playMatches(), ARCHIVED_HANDS, playerIds, () => undefined);
  await log.close();
  await awaitArchive(url, handIds.slice(-500));
  const { finishedMatches } = await new Caller(url).query('{ finishedMatches(first: 1) { nodes { id } } }');
  return {
    url,
    playerId: playerIds[0]!,
    handId: handIds[0]!,
    matchId: finishedMatches.nodes[0].id as string,
    tournamentId: await openTournament(url),
  } satisfies Partial<Stage>;
}

export async function newTokens(url: string) {
  const guests = await Promise.all(Array.from({ length: GUESTS }, () => Caller.guest(url)));
  return guests.map(({ token }) => token!);
}
