import { setTimeout as sleep } from 'node:timers/promises';
import { createLogger } from '@gaigel/runtime';
import { openLog } from '@gaigel/deployment';
import { appendCommit, type EventLog } from '@gaigel/event-log';
import { isHandEvent, recordOf } from '@gaigel/rules';
import { readSettings } from '@gaigel/settings';
import { Caller } from '../../support/api';
import { Company } from '../../support/company';
import { sized } from '../../support/deployment';
import { spawnGaigel } from '../../support/gaigel';
import { schema } from '../../support/schema-walk';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import * as expected from '../../support/statistics/expected-reports';
import { localTime } from '../../support/statistics/local-time';
import { currentTable, EDGES, longHistory } from '../../support/statistics/long-history';
import { type MixedMatch, mixedTable } from '../../support/statistics/mixed-tables';
import { readExport } from '../../support/statistics/read-export';
import { KEYS, type Match, RECOUNTS, type Seat, seatsFor } from '../../support/statistics/recount';

const TABLES = sized({ long: 140, full: 35 });
const METRICS = Object.keys(RECOUNTS);
const METRICS_PER_INSIGHT = sized({ long: 8, full: 2 });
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
    const played = matches.filter(({ playerIds }) => playerIds.includes(player.id));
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

/** Imports hands that each end on an edge or just before it, except for the last, which has no times. */
async function importHands() {
  const events = mixedTable(0, [], 20)
    .commits.flatMap((commit) => commit.events)
    .filter(isHandEvent);
  const records = events.flatMap(({ type }, start) => {
    const end = events.findIndex((event, index) => index > start && event.type === 'HandEnded');
    return type === 'CardsDealt' ? [recordOf(events.slice(start, end + 1))] : [];
  });
  const withTimes = records.map((record, index) => {
    const end = EDGES[index];
    const [startedAt, endedAt] = [60_000, index % 2].map(
      (early) => end && new Date(end - early).toISOString(),
    );
    return { ...record, startedAt, endedAt, standInMoves: index % 3 === 0 ? [0] : [] };
  });
  // The second player's seat makes the projector take a hand back, and count it again.
  for (const [player, seat, brought] of [
    [players[0]!, 1, withTimes],
    [players[1]!, 2, withTimes.slice(5)],
  ] as const) {
    const query = `{ played: playerReport(playerId: "${player.id}") { hands }
      all: playerReport(playerId: "${player.id}", filter: { includeImported: true }) { hands } }`;
    await player.query(
      'mutation ($records: [HandRecord!]!, $seat: Int) { importHands(records: $records, seat: $seat) { __typename } }',
      { records: brought, seat },
    );
    await until(async () => {
      const { played, all } = await onlooker.query(query);
      return all.hands - played.hands === brought.length;
    });
  }
}

const BERLIN = 'Europe/Berlin';
const KATHMANDU = 'Asia/Kathmandu';
const WIDEST = { includeImported: true, includeBotTables: true, includeAborted: true };
const LOCAL_YEAR = {
  timeZone: BERLIN,
  from: '2020-01-01T00:00:00+01:00',
  until: '2021-01-01T00:00:00+01:00',
};
const ODD_RANGE = { timeZone: BERLIN, from: '2020-03-28T22:59:59.999Z', until: '2020-10-25T01:00:00.001Z' };

/** A filter without a time zone counts in UTC. */
const ZONES = [{ timeZone: BERLIN }, {}, { timeZone: KATHMANDU }];
const RANGES = [
  LOCAL_YEAR,
  ODD_RANGE,
  { timeZone: BERLIN, from: '2020-03-29', until: '2020-03-30' },
  { timeZone: BERLIN, from: '2020-10-25', until: '2020-10-26' },
  { timeZone: BERLIN, from: '2020-07-01T00:00:00Z' },
  { timeZone: 'UTC', from: '2019-12-30', until: '2020-07-01' },
  { timeZone: KATHMANDU, from: '2020-07-01', until: '2021-01-04' },
];
const NARROWINGS = [
  { timeZone: BERLIN, ...WIDEST },
  { ...LOCAL_YEAR, includeImported: true, includeStandIns: true },
  { includeStandIns: true, trumps: 'H' },
  { ...LOCAL_YEAR, players: 4 },
  { ...LOCAL_YEAR, preset: 'standard', options: { meldDiss: false }, position: 0, opening: 'hoeherHat' },
  { visibility: 'private' },
];
const PAIRS = [
  ['weekday', 'hour'],
  ['trumpsDealt', 'acesDealt'],
  ['month', 'tableSize'],
  ['opening', 'week'],
  ['position', 'trumps'],
] as const;

let exported: Seat[];
let exportedMatches: Match[];
let metricsAsked = 0;

async function expectPlayerReport(filter: object, player = players[0]!, viewer = player) {
  const { report } = await viewer.query(expected.PLAYER_REPORT, { playerId: player.id, filter });
  const question = { playerId: player.id, viewerId: viewer.id, filter };
  expect({ filter, ...report }).toEqual({
    filter,
    ...expected.playerReport(question, exported, exportedMatches),
  });
}

async function expectServerReport(filter: object) {
  const [ann] = players as [Caller];
  const report = {};
  for (const query of expected.SERVER_REPORT)
    Object.assign(report, (await ann.query(query, { filter })).report);
  const question = { playerId: null, viewerId: ann.id, filter };
  expect({ filter, ...report }).toEqual({
    filter,
    ...expected.serverReport(question, exported, exportedMatches),
  });
}

/** Checks the insights of the first player and of the server. Each call goes on with the next few metrics. */
async function expectInsights(filter: object, by: string, thenBy?: string) {
  const [ann] = players as [Caller];
  const metrics = Array.from(
    { length: METRICS_PER_INSIGHT },
    () => METRICS[metricsAsked++ % METRICS.length]!,
  );
  for (const playerId of [ann.id, null]) {
    const served = await ann.query(expected.insightsQuery(metrics, by, thenBy), { playerId, filter });
    const question = { playerId, viewerId: ann.id, filter };
    const asked = { playerId, filter, by, thenBy };
    expect({ asked, ...served }).toEqual({
      asked,
      ...expected.insights(question, exported, metrics, by, thenBy),
    });
  }
}

beforeAll(async () => {
  const settings = readSettings({ ...suite.site.env, GAIGEL_LOG_LEVEL: 'silent' });
  log = await openLog(settings, createLogger(settings));
  onlooker = new Caller(suite.url);
  players = await Promise.all(Array.from({ length: 8 }, () => Caller.guest(suite.url)));
  await Promise.all(longHistory(TABLES, idsOf(players)).map(append));
  await projected();
  await importHands();
  ({ seats: exported, matches: exportedMatches } = await readExport(suite.url, players[0]!.token));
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

it('has 400 days with hands on every edge, and no figure that is zero throughout', async () => {
  const [ann] = players as [Caller];
  const own = (filter: object) => seatsFor({ playerId: ann.id, viewerId: ann.id, filter }, exported);
  const played = seatsFor({ playerId: null, viewerId: null, filter: { includeBotTables: true } }, exported);
  const ends = played.map(({ hand }) => Date.parse(hand.endedAt));
  expect((Math.max(...ends) - Math.min(...ends)) / 86_400_000).toBeCloseTo(400, -1);
  const ownEnds = own({ visibility: 'public', includeBotTables: false }).map(({ hand }) =>
    Date.parse(hand.endedAt),
  );
  expect(ownEnds).toEqual(expect.arrayContaining(EDGES.flatMap((edge) => [edge - 1, edge])));

  const { report } = await onlooker.query(expected.SERVER_REPORT[0]!);
  expect(METRICS.filter((name) => report.metrics[name].total === 0)).toEqual([]);
  expect(report.shuffleAudit.places).not.toBeNull();
  expect(own({ visibility: 'private' }).length).toBeGreaterThan(0);
  expect(own(WIDEST).length).toBeGreaterThan(own({}).length);
  expect(
    own({ ...LOCAL_YEAR, ...WIDEST, opponentId: players[1]!.id }).some(({ hand }) => hand.imported),
  ).toBe(true);
  const wins = (filter: object) => own(filter).filter(({ won }) => won).length;
  expect(wins({ includeStandIns: true })).toBeGreaterThan(wins({}));
});

describe('a plain recount from the export', () => {
  it.each([...ZONES, ...RANGES, ...NARROWINGS])('agrees with both reports for %j', async (filter) => {
    await expectPlayerReport(filter);
    await expectServerReport(filter);
  });

  it('agrees with the report of each player, whoever asks and whoever sat with them', async () => {
    const [ann, bob] = players as [Caller, Caller];
    await expectPlayerReport({ partnerId: bob.id });
    await expectPlayerReport({ opponentId: bob.id, includeBotTables: false });
    await expectPlayerReport({ visibility: 'private' }, ann, bob);
    await expectPlayerReport({ includeStandIns: true }, ann, bob);
    await expectPlayerReport({ timeZone: BERLIN, includeImported: true }, bob, onlooker);
    for (const player of players) await expectPlayerReport({ timeZone: BERLIN }, player, onlooker);
  });

  it.each(Object.keys(KEYS))('agrees with the insights by %s', async (by) => {
    const isOfTime = by in localTime(exported[0]!.hand.endedAt);
    const filters = [
      ...(isOfTime ? [...ZONES, ODD_RANGE] : [{}]),
      LOCAL_YEAR,
      { timeZone: BERLIN, players: 4 },
    ];
    for (const filter of filters) await expectInsights(filter, by);
  });

  it.each(PAIRS)('agrees with the insights by %s and %s', async (by, thenBy) => {
    for (const filter of [{ timeZone: BERLIN }, LOCAL_YEAR]) await expectInsights(filter, by, thenBy);
  });
});

it(
  'still agrees after a rebuild under live play, and no total goes back meanwhile',
  async () => {
    const company = await Company.deal(suite.url, { format: { hands: 50 }, rules: { players: 2 } });
    const before = await servedHands();
    const rebuild = spawnGaigel(['rebuild'], suite.site.env);
    const totals: number[] = [];
    let handId: string;
    do {
      await append(currentTable(TABLES + totals.length, idsOf(players), 2));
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
    ({ seats: exported, matches: exportedMatches } = await readExport(suite.url, players[0]!.token));
    for (const filter of [{ timeZone: BERLIN }, WIDEST]) {
      await expectPlayerReport(filter);
      await expectServerReport(filter);
    }
    for (const by of Object.keys(KEYS)) await expectInsights({ timeZone: BERLIN }, by);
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

  // A private table comes first, and then two public ones of which the later has ended first.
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
  ['INVALID_INPUT', '{ serverReport(filter: { timeZone: "Europe/Stuttgart" }) { hands } }'],
  ['INVALID_INPUT', '{ insights(metric: points, by: day, first: 0) { key } }'],
  ['NOT_FOUND', '{ insights(metric: points, by: day, playerId: "nobody") { key } }'],
  ['NOT_FOUND', '{ playerReport(playerId: "nobody") { hands } }'],
])('answers %s to %s', async (code, query) => {
  expect(await onlooker.errorOf(query)).toBe(code);
});
