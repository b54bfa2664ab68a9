import { deepStrictEqual } from 'node:assert';
import { parseArgs } from 'node:util';
import { type FollowedTable, GaigelClient } from '@gaigel/client';
import WebSocket from 'ws';
import { runGaigel } from '../../../test/support/gaigel';
import { freshSite } from '../../../test/support/server';
import { until } from '../../../test/support/until';
import { compete } from '../../../test/support/tournament/competing';
import { recountStandings, scoresIn } from '../../../test/support/tournament/recount';
import { runBounded } from './speed/command';
import { measure, usageOf } from './usage';

// This benchmark plays a whole Preisgaigel on one node, with the rates lifted. Each player has a socket, follows the
// standings while not at a table, and moves as soon as it can.

const { values } = parseArgs({ options: { players: { type: 'string', default: '300' } } });
const ROUNDS = 3;
const MAX_MINUTES = 40;

const site = freshSite({ GAIGEL_LOG_LEVEL: 'warn' });
const clients: GaigelClient[] = [];
/** For each round, this is when the first player learned of their table, and when the last one saw it. */
const seatings: { from: number; until: number }[] = [];
const failures: unknown[] = [];

async function guest(url: string, name: string) {
  const client = new GaigelClient({ url, webSocket: WebSocket, pongWithinMs: 60_000 });
  clients.push(client);
  await client.account.createGuest(name);
  return client;
}

async function secondsOf(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return Number(((performance.now() - start) / 1000).toFixed(1));
}

/** Follows the standings between tables, as the web app does. */
async function watchStandingsWhileUnseated({ tournaments }: GaigelClient, id: string) {
  let page: Promise<{ stop(): void } | undefined> | null = tournaments.follow(id);
  await page;
  const seat = await tournaments.followSeat(id);
  seat.onChange(({ myTable }) => {
    if (myTable) {
      seatings[myTable.round - 1] ??= { from: performance.now(), until: 0 };
      void page?.then((standings) => standings?.stop());
    }
    page = myTable ? null : (page ?? tournaments.follow(id).catch((error) => void failures.push(error)));
  });
}

function competeTimed(player: GaigelClient, id: string) {
  const seen = new Set<FollowedTable>();
  return compete(player, id, (table) => {
    if (!seen.has(table)) seatings[seen.add(table).size - 1]!.until = performance.now();
  });
}

await runBounded(MAX_MINUTES, async (scope) => {
  scope.defer(() => site.cleanUp());
  scope.defer(() => clients.forEach((client) => client.close()));
  const server = await site.startServer();
  const idleMegabytes = usageOf(server.pid)!.peakMegabytes;
  const organiser = await guest(server.url, 'Organiser');
  const { id } = await organiser.tournaments.create({ settings: { showPoints: true, nextRound: 'atOnce' } });
  const live = await organiser.tournaments.follow(id);
  const players = await Promise.all(
    Array.from({ length: Number(values.players) }, (_, index) => guest(server.url, `Player ${index}`)),
  );
  const enteringSeconds = await secondsOf(() =>
    Promise.all(players.map((player) => player.tournaments.enter(id, { checkIn: true }))),
  );
  await Promise.all(players.map((player) => watchStandingsWhileUnseated(player, id)));

  const playing = Promise.all([
    ...players.map((player) => competeTimed(player, id)),
    organiser.tournaments.startRound(id, 1),
  ]);
  const usage = await measure(server.pid, playing);

  const final = await live.until(({ phase }) => phase === 'finished');
  const missed = final.standings.filter(({ results }) => results.some((result) => result.missed));
  deepStrictEqual({ missedARound: missed.length, failures }, { missedARound: 0, failures: [] });
  const hands = (await organiser.tournaments.tables(id))
    .flat()
    .reduce((total, table) => total + table.hands, 0);
  const exported = await until(async () => {
    const { stdout } = await runGaigel(['export', '--url', server.url, '--tournament', id]);
    return stdout.split('\n').length > hands ? stdout : null;
  }, 600_000);
  deepStrictEqual(scoresIn(final), recountStandings(exported, ROUNDS));

  const moves = exported
    .trim()
    .split('\n')
    .reduce((total, line) => total + JSON.parse(line).moves.length, 0);
  const complaints = server.complaints;
  console.log(
    JSON.stringify({
      players: players.length,
      hands,
      moves,
      enteringSeconds,
      seatingSeconds: seatings.map(({ from, until }) => Math.round((until - from) / 100) / 10),
      idleMegabytes,
      ...usage,
      complaints,
    }),
  );
});
