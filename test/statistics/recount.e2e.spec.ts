import { setTimeout as sleep } from 'node:timers/promises';
import { createLogger, openLog } from '@gaigel/deployment';
import { appendCommit, type EventLog } from '@gaigel/event-log';
import { isHandEvent, recordOf } from '@gaigel/rules';
import { readSettings } from '@gaigel/settings';
import { Caller } from '../support/api';
import { Company } from '../support/company';
import { sized } from '../support/deployment';
import { runGaigel, spawnGaigel } from '../support/gaigel';
import { schema } from '../support/schema-walk';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import * as expected from './expected-reports';
import { type MixedMatch, mixedTable } from './mixed-tables';
import { KEYS, type Question, RECOUNTS, type Seat, seatsFor, seatsOf } from './recount';

const TABLES = sized({ long: 140, full: 35 });
const HANDS_PER_TABLE = 15;
const METRICS = Object.keys(RECOUNTS);
const PAUSE_MS = 500;
const SLOW_MS = 240_000;

const suite = serverForSuite();
let log: EventLog;
let players: Caller[];
let onlooker: Caller;
const matches: MixedMatch[] = [];

const servedHands = async (): Promise<number> =>
  (await onlooker.query('{ serverReport { hands } }')).serverReport.hands;
const idsOf = (callers: Caller[]) => callers.map(({ id }) => id);

async function append({ commits, match }: ReturnType<typeof mixedTable>) {
  matches.push(match);
  for (const commit of commits) await appendCommit(log, commit);
}

/** A match comes after its hands, so all is projected once every match is counted. */
async function projected() {
  const query = `query ($id: ID!) { playerReport(playerId: $id, filter: { includeAborted: true }) { matchWinRate { count } } }`;
  for (const player of players) {
    const played = matches.filter(({ occupants }) =>
      occupants.some(({ playerId }) => playerId === player.id),
    );
    await until(
      async () =>
        (await player.query(query, { id: player.id })).playerReport.matchWinRate.count >= played.length,
      SLOW_MS,
    );
  }
  const all = '{ serverReport(filter: { includeAborted: true, includeBotTables: true }) { matches } }';
  const open = matches.filter(({ isPrivate }) => !isPrivate);
  await until(async () => (await onlooker.query(all)).serverReport.matches >= open.length);
}

async function importHands() {
  const events = mixedTable(0, [], 20)
    .commits.flatMap((commit) => commit.events)
    .filter(isHandEvent);
  const records = events.flatMap(({ type }, start) => {
    const end = events.findIndex((event, index) => index > start && event.type === 'HandEnded');
    return type === 'CardsDealt' ? [recordOf(events.slice(start, end + 1))] : [];
  });
  await players[0]!.query(
    'mutation ($records: [HandRecord!]!) { importHands(records: $records, seat: 1) { __typename } }',
    { records },
  );
  const query = `{ playerReport(playerId: "${players[0]!.id}", filter: { includeImported: true, from: "2025-06-01T00:00:00Z" }) { hands } }`;
  await until(async () => (await onlooker.query(query)).playerReport.hands === records.length);
}

/** All public hands, and the private ones of the first player. */
async function readExport(): Promise<Seat[]> {
  const { code, stdout, stderr } = await runGaigel(['export', '--url', suite.url], {
    env: { GAIGEL_TOKEN: players[0]!.token! },
  });
  if (code !== 0) throw new Error(stderr);
  return stdout
    .trim()
    .split('\n')
    .flatMap((line) => seatsOf(JSON.parse(line)));
}

const WIDEST = { includeImported: true, includeBotTables: true, includeAborted: true };
const FILTERS = [
  {},
  WIDEST,
  { includeStandIns: true, trumps: 'H' },
  { players: 4 },
  { from: '2025-02-01T00:00:00.000Z', until: '2025-03-01T00:00:00.000Z' },
  {
    from: '2025-02-03T00:05:00.000Z',
    until: '2025-03-02T00:10:00.000Z',
    preset: 'standard',
    options: { meldDiss: false },
    position: 0,
    opening: 'hoeherHat',
  },
  { visibility: 'private' },
];

async function expectRecount() {
  const all = await readExport();
  const [ann, bob] = players as [Caller, Caller];
  const questionOf = (playerId: string | null, viewer: Caller, filter: object): Question => ({
    playerId,
    viewerId: viewer.id,
    filter,
  });

  const aboutPlayers: (readonly [Caller, Caller, object])[] = [
    ...[...FILTERS, { partnerId: bob.id }, { opponentId: bob.id, includeBotTables: false }].map(
      (filter) => [ann, ann, filter] as const,
    ),
    [ann, bob, { visibility: 'private' }],
    [ann, bob, { includeStandIns: true }],
    ...players.map((player) => [player, onlooker, {}] as const),
  ];
  for (const [player, viewer, filter] of aboutPlayers) {
    const { report } = await viewer.query(expected.PLAYER_REPORT, { playerId: player.id, filter });
    const recounted = expected.playerReport(questionOf(player.id, viewer, filter), all, matches);
    expect({ filter, ...report }).toEqual({ filter, ...recounted });
  }

  for (const filter of FILTERS) {
    const report = {};
    for (const query of expected.SERVER_REPORT)
      Object.assign(report, (await ann.query(query, { filter })).report);
    expect({ filter, ...report }).toEqual({
      filter,
      ...expected.serverReport(questionOf(null, ann, filter), all, matches),
    });
  }

  for (const playerId of [ann.id, null]) {
    for (const by of Object.keys(KEYS)) {
      const isStored = playerId === null || ['preset', 'tableSize', 'month'].includes(by);
      for (const [filter, metrics] of [
        [{}, isStored ? METRICS : ['winRate', 'thinkingSeconds']],
        [{ players: 4 }, ['points']],
      ] as [object, string[]][]) {
        const served = await ann.query(expected.insightsQuery(metrics, by), { playerId, filter });
        expect({ by, ...served }).toEqual({
          by,
          ...expected.insights(questionOf(playerId, ann, filter), all, metrics, by),
        });
      }
    }
  }
  return all;
}

beforeAll(async () => {
  const settings = readSettings({ ...suite.site.env, GAIGEL_LOG_LEVEL: 'silent' });
  log = await openLog(settings, createLogger(settings));
  onlooker = new Caller(suite.url);
  players = await Promise.all(Array.from({ length: 8 }, () => Caller.guest(suite.url)));
  const tables = Array.from({ length: TABLES }, (_, number) =>
    mixedTable(number, idsOf(players), HANDS_PER_TABLE),
  );
  await Promise.all(tables.map(append));
  await projected();
  await importHands();
}, SLOW_MS);
afterAll(() => log.close());

it('recounts every metric and dimension that the schema has', () => {
  const valuesOf = (name: string) =>
    (schema.getType(name) as any)
      .getValues()
      .map((value: any) => value.name)
      .sort();
  expect(valuesOf('Metric')).toEqual(METRICS.toSorted());
  expect(valuesOf('Dimension')).toEqual(Object.keys(KEYS).sort());
});

it(
  'gives what a plain recount from the export gives',
  async () => {
    const all = await expectRecount();

    // Equal zeros would prove nothing.
    const { report } = await onlooker.query(expected.SERVER_REPORT[0]!);
    expect(METRICS.filter((name) => report.metrics[name].total === 0)).toEqual([]);
    expect(report.shuffleAudit.places).not.toBeNull();
    const own = (filter: object) =>
      seatsFor({ playerId: players[0]!.id, viewerId: players[0]!.id, filter }, all);
    expect(own({ visibility: 'private' }).length).toBeGreaterThan(0);
    expect(own(WIDEST).length).toBeGreaterThan(own({}).length);
    expect(own({ includeStandIns: true })).not.toEqual(own({}));
  },
  SLOW_MS,
);

it(
  'still does after a rebuild under live play, and no total goes back meanwhile',
  async () => {
    const company = await Company.deal(suite.url, { format: { hands: 50 }, rules: { players: 2 } });
    const before = await servedHands();
    const rebuild = spawnGaigel(['rebuild'], suite.site.env);
    const totals: number[] = [];
    let handId: string;
    do {
      await append(mixedTable(TABLES + totals.length, idsOf(players), 2));
      handId = (await company.finishHand()).hand.id;
      totals.push(await servedHands());
      await Promise.race([rebuild.exited, sleep(PAUSE_MS)]);
      await company.step();
    } while (rebuild.child.exitCode === null && totals.length < 45);
    const { code, stdout, stderr } = await rebuild.exited;
    if (code !== 0) throw new Error(stderr);
    expect(stdout).toContain('serves now');
    expect(totals).toEqual(totals.toSorted((a, b) => a - b));

    await projected();
    await until(async () => (await onlooker.post(`{ finishedHand(id: "${handId}") { id } }`)).data);
    await expectRecount();
    expect(await servedHands()).toBeGreaterThanOrEqual(before + totals.length);
  },
  SLOW_MS,
);

it('tells subscribers of totals and of new public hands, in whatever order they ended', async () => {
  const totals = onlooker.subscribe('subscription { liveTotals { hands matches } }');
  const ticker = onlooker.subscribe('subscription { handFinished(includeBotTables: true) { hand { id } } }');
  await until(() => totals.results[0] && ticker.results[0]);
  const served = async () => (await onlooker.query('{ serverReport { hands matches } }')).serverReport;
  expect(totals.results).toEqual([await served()]);

  // A private table, and then two public ones of which the later has ended first.
  for (const [number, hours] of [
    [1001, 3],
    [1005, 2],
    [1009, 1],
  ] as const) {
    const table = mixedTable(number, idsOf(players), 2, Date.now() + hours * 3_600_000);
    await append(table);
    if (!table.match.isPrivate)
      await until(() => ticker.results.at(-1).hand?.id === `mixed-${number}-hand-2`);
  }
  await projected();
  const now = await served();
  expect(now.hands).toBe(totals.results[0].hands + 4);
  await until(
    () => totals.results.at(-1).hands === now.hands && totals.results.at(-1).matches === now.matches,
  );
  const ids = [1005, 1009].flatMap((number) => [1, 2].map((hand) => `mixed-${number}-hand-${hand}`));
  expect(ticker.results.map(({ hand }) => hand?.id)).toEqual([undefined, ...ids]);
  await Promise.all([totals.close(), ticker.close()]);
});

it.each([
  ['INVALID_INPUT', '{ serverReport(filter: { position: 6 }) { hands } }'],
  ['INVALID_INPUT', '{ serverReport(filter: { players: 5 }) { hands } }'],
  ['INVALID_INPUT', '{ serverReport(filter: { players: 4, options: { players: 2 } }) { hands } }'],
  ['INVALID_INPUT', '{ serverReport(filter: { partnerId: "ann" }) { hands } }'],
  ['INVALID_INPUT', '{ serverReport(filter: { from: "2025-02-01", until: "2025-01-01" }) { hands } }'],
  ['GRAPHQL_VALIDATION_FAILED', '{ serverReport(filter: { from: "soon" }) { hands } }'],
  ['INVALID_INPUT', '{ insights(metric: points, by: day, first: 0) { key } }'],
  ['NOT_FOUND', '{ insights(metric: points, by: day, playerId: "nobody") { key } }'],
  ['NOT_FOUND', '{ playerReport(playerId: "nobody") { hands } }'],
])('answers %s to %s', async (code, query) => {
  expect(await onlooker.errorOf(query)).toBe(code);
});
