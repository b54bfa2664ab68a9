import { readFileSync } from 'node:fs';
import { createLogger } from '@gaigel/runtime';
import { openLog } from '@gaigel/deployment';
import { appendCommit } from '@gaigel/event-log';
import { readSettings } from '@gaigel/settings';
import type { Page } from 'playwright-core';
import { insights, playerReport, serverReport } from '../support/statistics/expected-reports';
import { longHistory } from '../support/statistics/long-history';
import { readExport } from '../support/statistics/read-export';
import type { Match, Question, Seat } from '../support/statistics/recount';
import { Caller } from '../support/api';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { browserRig } from './rig';

// The suite in test/e2e/statistics recounts what the API answers. This one recounts what the app makes of that.

const TABLES = 6;

const suite = serverForSuite();
const { open } = browserRig(suite);
let annId: string;
let matches: Match[];
let seats: Seat[];

beforeAll(async () => {
  const players = await Promise.all(Array.from({ length: 8 }, () => Caller.guest(suite.url)));
  annId = players[0]!.id;
  const tables = longHistory(
    TABLES,
    players.map(({ id }) => id),
  );
  const log = await openLog(readSettings(suite.site.env), createLogger({ logLevel: 'silent' }));
  for (const commit of tables.flatMap(({ commits }) => commits)) await appendCommit(log, commit);
  await log.close();

  const listed = tables.filter(({ match }) => !match.isPrivate);
  const query = '{ serverReport(filter: { includeAborted: true, includeBotTables: true }) { matches } }';
  await until(async () => (await players[0]!.query(query)).serverReport.matches === listed.length);
  ({ seats, matches } = await readExport(suite.url));
});

/** Keys stay text, and an empty cell is null. */
function rowsOf(csv: string) {
  const [names, ...rows] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.replace(/"[^"]*"/g, 'label').split(','));
  const valueOf = (name: string, cell: string) =>
    /key|label|period|test/i.test(name) ? cell : cell === '' ? null : Number(cell);
  return rows.map((cells) => Object.fromEntries(names!.map((name, at) => [name, valueOf(name, cells[at]!)])));
}

/** Downloads every card of the page. Each must be among the expected files, by its name. */
async function expectDownloads(page: Page, expected: Record<string, object[]>) {
  const buttons = page.getByRole('button', { name: /^Download as CSV/ });
  await until(async () => (await buttons.count()) >= Object.keys(expected).length);
  const files: Record<string, object[]> = {};
  for (const button of await buttons.all()) {
    const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
    const name = download.suggestedFilename().replace(/^gaigel-|\.csv$/g, '');
    files[name] = rowsOf(readFileSync(await download.path(), 'utf8'));
  }
  expect(Object.keys(files).sort()).toEqual(Object.keys(expected).sort());
  expect(files).toMatchObject(expected);
}

const metricRows = (metrics: Record<string, object>, ...keys: string[]) =>
  keys.map((key) => ({ key, ...metrics[key] }));

function insightRows(question: Question, metric: string, by: string, thenBy?: string) {
  const rows = insights(question, seats, [metric], by, thenBy)[metric]!;
  return rows
    .map(({ estimate, thenKey, ...row }) => ({ ...row, ...(thenBy && { thenKey }), ...estimate }))
    .sort((one, other) => Number(one.key > other.key) - Number(one.key < other.key));
}

function dashboardFiles(filter: object) {
  const report = serverReport({ playerId: null, viewerId: null, filter }, seats, matches);
  const { decks, places, twins } = report.shuffleAudit;
  return {
    'activity-by-day': report.days.toReversed(),
    points: report.pointsDistribution.map(({ from, share }) => ({ key: `${from}`, ...share })),
    incidents: metricRows(report.metrics, 'gigackelHands', 'ausHands', 'uebergaigelnHands', 'challengeHands'),
    forehand: report.forehandAdvantage.map(({ tableSize, fair, winRate }) => ({
      key: `${tableSize}`,
      fair,
      ...winRate,
    })),
    'points-by-doubleUnder30': report.houseRule.map(({ key, metrics }) => ({ key, ...metrics.points })),
    'shuffle-audit': [places, twins].map((test) => ({ decks, statistic: test?.statistic ?? null })),
  };
}

function profileFiles(question: Question) {
  const { metrics, openings, luck, streaks, partners, opponents } = playerReport(question, seats, matches);
  const { winRate, ...runs } = streaks;
  const companionRows = (companions: typeof partners) =>
    companions.map(({ player, winRate }) => ({ key: player.id, ...winRate }));
  return {
    'points-by-week': insightRows(question, 'points', 'week'),
    openings: (['share', 'winRate'] as const).flatMap((figure) =>
      openings.map((each) => ({ key: `${each.opening}.${figure}`, ...each[figure] })),
    ),
    calls: metricRows(metrics, 'ausCalls', 'untergaigeln', 'uebergaigeln', 'challenges', 'challengesUpheld'),
    melds: metricRows(metrics, 'twenties', 'forties', 'robs', 'claims'),
    luck: Object.entries(luck).map(([name, { dealt, fair }]) => ({ key: `${name}Dealt`, fair, ...dealt })),
    streaks: [runs],
    partners: companionRows(partners),
    opponents: companionRows(opponents),
  };
}

it.each([
  // The app counts the last day of a range in.
  ['Europe/Berlin', '&from=2019-12-30&to=2021-01-03', { from: '2019-12-30', until: '2021-01-04' }],
  ['UTC', '', {}],
])('downloads in %s what a recount from the export gives', async (timeZone, days, range) => {
  const filter = { timeZone, ...range };
  const page = await open(`/dashboard?rule=doubleUnder30&metric=points${days}`, { timeZone });
  await expectDownloads(page, dashboardFiles(filter));

  await page.goto(`/player/${annId}?metric=points&per=week${days}`);
  await expectDownloads(page, profileFiles({ playerId: annId, viewerId: null, filter }));

  await page.goto(`/insights?metric=winRate&by=month&thenBy=tableSize${days}`);
  const rows = insightRows({ playerId: null, viewerId: null, filter }, 'winRate', 'month', 'tableSize');
  await expectDownloads(page, { 'winRate-by-month-and-tableSize': rows });
});
