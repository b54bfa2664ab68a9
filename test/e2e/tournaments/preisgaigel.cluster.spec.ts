import { sized } from '../../support/deployment';
import { runGaigel } from '../../support/gaigel';
import { freshSite } from '../../support/server';
import { until } from '../../support/until';
import { compete } from '../../support/tournament/competing';
import { recountStandings, scoresIn } from '../../support/tournament/recount';
import { clientRig } from '../../support/client-rig';

const PLAYERS = sized({ long: 31, full: 7 });
const ROUNDS = 3;
const HANDS = sized({ long: 10, full: 4 });
const SETTINGS = { format: { hands: HANDS }, showPoints: true, clockSeconds: 600 };

const rig = clientRig({ url: '' });
let site: ReturnType<typeof freshSite>;
beforeEach(() => void (site = freshSite({ GAIGEL_LOG_LEVEL: 'info' })));
afterEach(() => site.cleanUp());

it('runs a whole Preisgaigel on two nodes, through a withdrawal and two crashes', async () => {
  const [east, west] = await Promise.all([site.startServer(), site.startServer()]);
  const organiser = await rig.guest({ url: west.url }, 'Organiser');
  const { id } = await organiser.tournaments.create({ settings: SETTINGS });
  const players = await Promise.all(
    Array.from({ length: PLAYERS }, (_, index) =>
      rig.guest({ url: [east, west][index % 2]!.url }, `Player ${index}`),
    ),
  );
  await Promise.all(players.map((player) => player.tournaments.enter(id, { checkIn: true })));
  const live = await organiser.tournaments.follow(id);

  // The dawdler holds up a table until the first crash, and the leaver until the withdrawal, so that each falls into
  // its round.
  const [leaver, dawdler] = players;
  let crash: Promise<void> | undefined;
  let withdrawal: Promise<unknown> | undefined;
  const playing = Promise.all(
    players.map((player) =>
      compete(player, id, async ({ view: { tournament, hand } }) => {
        if (player === dawdler && hand?.number === 2) await (crash ??= east.restart('SIGKILL'));
        if (player === leaver && tournament!.round === 2 && hand?.number === 3)
          await (withdrawal ??= player.tournaments.withdraw(id));
      }),
    ),
  );
  const roundIsOver = (round: number) =>
    Promise.race([
      playing,
      live.until(({ phase, rounds }) => phase !== 'playing' && rounds.length === round),
    ]);

  await organiser.tournaments.startRound(id, 1);
  await roundIsOver(1);

  // The node that draws the second round is killed at once, and the other sees to its tables.
  await rig.client({ url: east.url, token: organiser.token }).tournaments.startRound(id, 2);
  await east.stop('SIGKILL');
  await live.until(({ currentRound }) => currentRound!.number === 2 && currentRound!.tables[0]!.tableId);
  await east.start();
  await roundIsOver(2);

  await west.restart('SIGKILL');
  await organiser.tournaments.startRound(id, 3);
  await roundIsOver(3);
  await organiser.tournaments.changeSettings(id, { ...SETTINGS, nextRound: 'atOnce' }).catch((error) => {
    // Without a tie to decide, the tournament has ended by itself.
    expect(error.code).toBe('WRONG_PHASE');
  });
  const verdicts = (await playing).flat();
  const final = await live.until(({ phase }) => phase === 'finished');

  const tables = await organiser.tournaments.tables(id);
  expect(tables.slice(0, ROUNDS).map(({ length }) => length)).toEqual(
    [PLAYERS, PLAYERS, PLAYERS - 1].map((players) => Math.ceil(players / 3)),
  );
  expect(
    new Set(
      tables
        .slice(0, ROUNDS)
        .flat()
        .map(({ hands }) => hands),
    ),
  ).toEqual(new Set([HANDS]));
  expect(final.standings.filter(({ place }) => place === 1)).toHaveLength(1);
  expect(verdicts.length).toBeGreaterThan(PLAYERS * HANDS);
  expect(verdicts.filter(({ verified }) => !verified)).toEqual([]);

  const handCount = tables.flat().reduce((total, { hands }) => total + hands, 0);
  const exportHands = async () => (await runGaigel(['export', '--url', east.url, '--tournament', id])).stdout;
  const archived = async () => (await organiser.tournaments.past()).nodes.find((each) => each.id === id);
  await until(archived);
  const exported = await until(async () => {
    const lines = await exportHands();
    return lines.split('\n').length > handCount ? lines : null;
  });
  const recount = recountStandings(exported, ROUNDS);
  expect(exported.trim().split('\n')).toHaveLength(handCount);
  expect(scoresIn(final)).toEqual(recount);
  expect(recount[leaver!.id]!.scores).toHaveLength(2);

  expect(await runGaigel(['rebuild'], { env: site.env })).toMatchObject({ code: 0 });
  expect(await exportHands()).toBe(exported);
  const results = await Promise.all(players.map((player) => organiser.tournaments.resultsOf(player.id)));
  expect(scoresIn({ standings: results.map(({ nodes }) => nodes[0]!.entry) })).toEqual(recount);
}, 600_000);
