// Loads a small and a large archive through the real projector, and compares what they cost.
// `npm run bench:archive [-- --small N --large N --only PATTERN]`; docs/operators/performance.md has the method.
// `npm run bench:archive:keep` takes the same flags, and loads each size only once.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createLogger } from '@gaigel/runtime';
import { openLog } from '@gaigel/deployment';
import { readSettings } from '@gaigel/settings';
import { MongoClient } from 'mongodb';
import { startProgress } from '../../../apps/cli/src/progress';
import { Caller } from '../../../test/support/api';
import { freshDeployment } from '../../../test/support/deployment';
import { freshSite } from '../../../test/support/server';
import { until } from '../../../test/support/until';
import { FIRST_VISITS, OTHER_ZONES, type Page, PAGES } from './archive-pages';
import { MAX_KILOBYTES_PER_HAND, sizeOnMongo, sizeOnSqlite } from './archive-size';
import { HANDS_PER_MATCH, OTHER_PLAYER_IDS, playMatches, writeHistory } from './history';
import { findKept, keep } from './kept-archives';
import { measure, median } from './usage';

const ROUNDS = 31;
const WARM_UP_ROUNDS = 10;
/** A page may take at most this many times as long from the large archive as from the small one. */
const MAX_RATIO = 2;
/** In a smaller archive, what is stored once for each player weighs too much for a limit on each hand. */
const MIN_HANDS_FOR_SIZE_LIMIT = 20_000;
const READ_TIMEOUT_MS = 900_000;
/** Without a cap, V8 lets its heap grow for as long as the process runs, whatever it needs. */
const HEAP_CAP = '--max-old-space-size=256';

const FIGURES = { pace: 'ms per hand', cpuSeconds: 'CPU seconds', peakMegabytes: 'peak MB' };

function runNode(args: string[], env: Record<string, string>) {
  return spawn(process.execPath, [HEAP_CAP, ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

/**
 * Projects an archive, and calls `onNearlyDone` once when `lastHands` are left. `pace` is the time per hand from
 * then on.
 */
async function project({ env, hands }: Archive, lastHands: number, onNearlyDone = () => {}) {
  const mongo = new MongoClient(env.GAIGEL_MONGO_URL!);
  const archived = mongo.db().collection('hands');
  const ratedMatches = mongo.db(`${mongo.db().databaseName}_private`).collection('rated_matches');
  const projector = runNode(['dist/apps/projector/main.js'], { ...env, PORT: '0' });
  const progress = startProgress(`Projecting ${hands}`, hands);
  let shown = 0;
  let stretch: { from: number; at: number } | undefined;
  async function isFinished() {
    if (projector.exitCode !== null || projector.signalCode !== null)
      throw new Error('The projector has stopped.');
    const estimate = await archived.estimatedDocumentCount();
    progress.advance(estimate - shown);
    shown = estimate;
    if (!stretch && estimate > hands - lastHands) {
      stretch = { from: estimate, at: performance.now() };
      onNearlyDone();
    }
    // The estimate is cheap, but includes a transaction that is still open.
    if (estimate < hands || (await archived.countDocuments()) < hands) return false;
    return (await ratedMatches.countDocuments()) === hands / HANDS_PER_MATCH;
  }
  async function finished() {
    while (!(await isFinished())) await sleep(250);
  }
  try {
    const usage = await measure(projector.pid!, finished());
    return { ...usage, pace: (performance.now() - stretch!.at) / (hands - stretch!.from) };
  } finally {
    progress.stop();
    projector.kill();
    await mongo.close();
  }
}

/** The small archive is projected beside the end of the large one, so that both meet the same machine. */
async function projectBoth(small: Archive, large: Archive) {
  let beside: ReturnType<typeof project> | undefined;
  const ofLarge = await project(large, small.hands, () => (beside = project(small, small.hands)));
  return [await beside!, ofLarge];
}

async function exportAll({ caller, hands }: Archive) {
  const command = runNode(['dist/apps/cli/main.js', 'export', '--url', caller.url], {});
  let lines = 0;
  command.stdout.on('data', (chunk: Buffer) => (lines += chunk.toString('latin1').split('\n').length - 1));
  const usage = await measure(command.pid!, once(command, 'close'));
  if (lines !== hands) throw new Error(`The export has ${lines} hands, not ${hands}.`);
  return { ...usage, pace: (1000 * usage.seconds) / hands };
}

/**
 * The small archive is exported again and again while the large one is exported once, so that both meet the same
 * machine.
 */
async function exportBoth(small: Archive, large: Archive) {
  let isRunning = true;
  const ofLarge = exportAll(large).finally(() => (isRunning = false));
  const ofSmall = [];
  while (isRunning) ofSmall.push(await exportAll(small));
  return [ofSmall.toSorted((one, other) => one.pace - other.pace)[ofSmall.length >> 1]!, await ofLarge];
}

const startServer = (site: Site) => site.startServer({ GAIGEL_PROJECTOR: 'false', NODE_OPTIONS: HEAP_CAP });

/** The server reads the log too. It must not take the cores from what is measured. */
async function untilLogIsRead(url: string) {
  const guest = await until(() => Caller.guest(url).catch(() => null), READ_TIMEOUT_MS);
  await until(async () => (await guest.errorOf('{ myTables { mySeat } }')) === undefined, READ_TIMEOUT_MS);
}

async function write(site: Site, url: string, hands: number) {
  const { id: playerId } = await Caller.guest(url);
  const playerIds = [playerId, ...OTHER_PLAYER_IDS];
  const settings = readSettings(site.env);
  const log = await openLog(settings, createLogger(settings));
  const progress = startProgress(`Writing ${hands}`, hands);
  const all = await writeHistory(log, (played ??= playMatches()), hands, playerIds, progress.advance);
  progress.stop();
  await log.close();
  const handIds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, (_, round) => all[(round * 7919) % hands]!);
  return { playerId, handIds };
}

/** Returns an archive whose log is written and whose server is running. */
async function openArchive(hands: number) {
  const kept = flags.keep ? await findKept(hands) : null;
  const storage = kept?.storage ?? freshStorage();
  const site = freshSite({ ...storage, GAIGEL_LOG_LEVEL: 'error' });
  cleanUps.push(site.cleanUp);
  const server = await startServer(site);
  // A server that is asked to stop leaves a snapshot, which spares the next run the log.
  if (flags.keep) cleanUps.push(() => server.stop());
  const { playerId, handIds } = kept ?? (await write(site, server.url, hands));
  if (flags.keep && !kept) await keep(hands, { storage, playerId, handIds });
  await untilLogIsRead(server.url);
  note(`${kept ? 'Found' : 'Wrote'} ${hands} hands`);
  return { env: site.env, hands, caller: new Caller(server.url), playerId, handIds, isNew: !kept };
}

function freshStorage() {
  const { env, cleanUp } = freshDeployment();
  cleanUps.push(flags.keep ? () => rm(env.GAIGEL_DATA_DIR!, { recursive: true }) : cleanUp);
  return {
    GAIGEL_KAFKA_TOPIC_PREFIX: env.GAIGEL_KAFKA_TOPIC_PREFIX!,
    GAIGEL_MONGO_URL: env.GAIGEL_MONGO_URL!,
  };
}

type Site = ReturnType<typeof freshSite>;
type Archive = Awaited<ReturnType<typeof openArchive>>;

/** The services give MongoDB a cache for tests, which the indexes of a large archive outgrow. */
async function enlargeCache(mongoUrl: string) {
  const mongo = new MongoClient(mongoUrl);
  await mongo.db('admin').command({ setParameter: 1, wiredTigerEngineRuntimeConfig: 'cache_size=4G' });
  await mongo.close();
}

/** Checks that the archive has all its hands, since an answer that lacks some would be misleadingly fast. */
async function checkWhole({ caller, hands, playerId }: Archive) {
  const { serverReport, insights, decisionReport } = await caller.query(`{
    serverReport { activity { hands } } insights(metric: winRate, by: month, playerId: "${playerId}") { hands }
    decisionReport(kind: opening) { people { occasions } } }`);
  const counted = serverReport.activity.reduce((sum: number, month: any) => sum + month.hands, 0);
  if (counted !== hands || insights.length === 0 || decisionReport.people.occasions < hands / 2)
    throw new Error(`The figures of the archive of ${hands} hands are not whole. It counts ${counted}.`);
}

/** The two archives take turns, so that whatever else the machine does falls on both alike. */
async function timePage(page: Page, archives: Archive[], warmUps: number, rounds: number) {
  const times = archives.map((): number[] => []);
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const [index, { caller, playerId, handIds }] of archives.entries()) {
      const requests = page({ playerId, handId: handIds[round % handIds.length]!, round });
      const started = performance.now();
      await Promise.all(requests.map((request) => caller.query(...request)));
      if (round >= warmUps) times[index]!.push(performance.now() - started);
    }
  }
  return times.map(median);
}

function note(text: string) {
  console.error(`${(performance.now() / 1000).toFixed(0).padStart(5)} s  ${text}`);
}

function report(name: string, [small, large]: number[]) {
  const ratio = large! / small!;
  rows[name] = { small: +small!.toFixed(2), large: +large!.toFixed(2), ratio: +ratio.toFixed(2) };
  return ratio;
}

function reportCosts(work: string, both: Record<keyof typeof FIGURES, number>[]) {
  for (const [figure, unit] of Object.entries(FIGURES)) {
    report(
      `${work}, ${unit}`,
      both.map((cost) => cost[figure as keyof typeof FIGURES]),
    );
  }
}

function checkSize(database: string, hands: number, kilobytes: number) {
  if (hands >= MIN_HANDS_FOR_SIZE_LIMIT && kilobytes > MAX_KILOBYTES_PER_HAND)
    failures.push(
      `The read models of ${hands} hands take ${kilobytes.toFixed(2)} kB for each on ${database}.`,
    );
}

/** SQLite is loaded only with the small archive, in which a hand has the larger share of the totals. */
async function compareSizes(archives: readonly [Archive, Archive]) {
  const sizes = await Promise.all(
    archives.map(({ env, hands }) => sizeOnMongo(env.GAIGEL_MONGO_URL!, hands)),
  );
  report(
    'size on MongoDB, kB per hand',
    sizes.map(({ onDisk }) => onDisk),
  );
  report(
    'size on MongoDB before compression, kB per hand',
    sizes.map(({ uncompressed }) => uncompressed),
  );
  archives.forEach(({ hands }, index) => checkSize('MongoDB', hands, sizes[index]!.onDisk));

  const [{ hands }] = archives;
  const onSqlite = await sizeOnSqlite((played ??= playMatches()), hands);
  rows['size on SQLite, kB per hand'] = { small: +onSqlite.toFixed(2) };
  checkSize('SQLite', hands, onSqlite);
}

async function comparePages(
  pages: Record<string, Page>,
  archives: Archive[],
  warmUps: number,
  rounds: number,
) {
  for (const [name, page] of Object.entries(pages).filter(([name]) => wanted.test(name))) {
    try {
      const ratio = report(`${name}, ms`, await timePage(page, archives, warmUps, rounds));
      if (ratio > MAX_RATIO) failures.push(`${name} takes ${ratio.toFixed(2)} times as long.`);
    } catch (error) {
      failures.push(`${name} failed: ${(error as Error).message}`);
    }
  }
}

const { values: flags } = parseArgs({
  options: {
    small: { type: 'string', default: '20000' },
    large: { type: 'string', default: '200000' },
    only: { type: 'string', default: '' },
    keep: { type: 'boolean', default: false },
  },
});
const sizes = [Number(flags.small), Number(flags.large)] as const;
if (!sizes.every((hands) => hands > 0 && hands % HANDS_PER_MATCH === 0) || sizes[0] >= sizes[1]) {
  throw new Error(`--small and --large are multiples of ${HANDS_PER_MATCH}, and --small is the smaller.`);
}
const wanted = new RegExp(flags.only);

let played: string[][] | undefined;
const cleanUps: (() => Promise<unknown>)[] = [];
const rows: Record<string, object> = {};
const failures: string[] = [];
try {
  await enlargeCache(process.env.GAIGEL_MONGO_URL!);
  const archives = [await openArchive(sizes[0]), await openArchive(sizes[1])] as const;
  const projections = await projectBoth(...archives);
  if (archives.every(({ isNew }) => isNew)) reportCosts('projection', projections);
  note('Both are projected');
  await Promise.all(archives.map(checkWhole));
  await comparePages(PAGES, [...archives], WARM_UP_ROUNDS, ROUNDS);
  await comparePages(FIRST_VISITS, [...archives], 0, OTHER_ZONES.length);
  note('The pages are timed');
  if (wanted.test('export')) reportCosts('export', await exportBoth(...archives));
  if (wanted.test('size')) await compareSizes(archives);
  if (Object.keys(rows).length === 0) failures.push(`No figure matches "${flags.only}".`);
} finally {
  console.log(`Hands: ${sizes.join(' and ')}`);
  console.table(rows);
  for (const cleanUp of cleanUps.toReversed()) await cleanUp();
}
for (const failure of failures) console.error(failure);
if (failures.length > 0) process.exitCode = 1;
