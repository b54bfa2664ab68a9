// Loads a small and a large archive through the real projector, and compares what they cost.
// `npm run bench:archive [-- --small N --large N]`; docs/archive.md has the method.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createLogger, openLog } from '@gaigel/deployment';
import { readSettings } from '@gaigel/settings';
import { MongoClient } from 'mongodb';
import { startProgress } from '../../apps/cli/src/progress';
import { Caller } from '../support/api';
import { freshSite } from '../support/server';
import { idOf } from '../support/table-commits';
import { HANDS_PER_MATCH, playMatches, writeHistory } from './history';
import { measure, median } from './usage';

const PLAYERS = 200;
const ROUNDS = 100;
const WARM_UP_ROUNDS = 20;
/** Without a cap, V8 lets its heap grow for as long as the process runs, whatever it needs. */
const HEAP_CAP = '--max-old-space-size=256';

const FIGURES = { pace: 'ms per hand', cpuSeconds: 'CPU seconds', peakMegabytes: 'peak MB' };

const ESTIMATE = '{ key hands estimate { value low high } }';
const QUERIES: Record<string, (playerId: string, handId: string) => string> = {
  replay: (_, id) =>
    `{ finishedHand(id: "${id}") { events { __typename at ... on CardPlayed { seat card } } } }`,
  search: () => '{ finishedHands(first: 20, filter: {players: 4, trumps: H}) { nodes { id points } } }',
  "search, a player's": (id) => `{ finishedHands(first: 20, playerId: "${id}") { nodes { id points } } }`,
  "player's totals": (id) => `{ player(id: "${id}") { statistics { hands wins melds } } }`,
  "player's report": (id) =>
    `{ playerReport(playerId: "${id}") { hands metrics { winRate { value } } form { key } partners { hands } } }`,
  leaderboard: () => '{ leaderboard(players: 4, first: 20, withProvisional: true) { edges { cursor } } }',
  'insight, server by month': () => `{ insights(metric: winRate, by: month) ${ESTIMATE} }`,
  'insight, player by opening': (id) =>
    `{ insights(metric: winRate, by: opening, playerId: "${id}") ${ESTIMATE} }`,
};

function runNode(args: string[], env: Record<string, string>) {
  return spawn(process.execPath, [HEAP_CAP, ...args], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

/** `onNearlyDone` is told once, when `lastHands` are left. `pace` is the time per hand from then on. */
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

/** Likewise, the small archive is exported again and again while the large one is exported once. */
async function exportBoth(small: Archive, large: Archive) {
  let isRunning = true;
  const ofLarge = exportAll(large).finally(() => (isRunning = false));
  const ofSmall = [];
  while (isRunning) ofSmall.push(await exportAll(small));
  return [ofSmall.toSorted((one, other) => one.pace - other.pace)[ofSmall.length >> 1]!, await ofLarge];
}

async function write(site: ReturnType<typeof freshSite>, played: string[][], hands: number) {
  const server = await site.startServer({ GAIGEL_PROJECTOR: 'false', NODE_OPTIONS: HEAP_CAP });
  const caller = await Caller.guest(server.url);
  const playerIds = [caller.id, ...Array.from({ length: PLAYERS - 1 }, (_, index) => idOf('player', index))];
  const settings = readSettings(site.env);
  const log = await openLog(settings, createLogger(settings));
  const progress = startProgress(`Writing ${hands}`, hands);
  const handIds = await writeHistory(log, played, hands, playerIds, progress.advance);
  progress.stop();
  await log.close();
  // The server reads the log too. It must not take the projector's cores.
  while ((await caller.errorOf('{ myTables { mySeat } }')) !== undefined) await sleep(1000);
  return { env: site.env, hands, caller, handIds };
}

type Archive = Awaited<ReturnType<typeof write>>;

/** The services give MongoDB a cache for tests, which the indexes of a large archive outgrow. */
async function enlargeCache(mongoUrl: string) {
  const mongo = new MongoClient(mongoUrl);
  await mongo.db('admin').command({ setParameter: 1, wiredTigerEngineRuntimeConfig: 'cache_size=4G' });
  await mongo.close();
}

/** The two archives take turns, so that whatever else the machine does falls on both alike. */
async function timeQuery(query: (typeof QUERIES)[string], archives: Archive[]) {
  const times = archives.map((): number[] => []);
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [index, { caller, handIds }] of archives.entries()) {
      const text = query(caller.id, handIds[(Math.abs(round) * 7919) % handIds.length]!);
      const started = performance.now();
      await new Caller(caller.url).query(text);
      if (round >= 0) times[index]!.push(performance.now() - started);
    }
  }
  return times.map(median);
}

const { values: flags } = parseArgs({
  options: { small: { type: 'string', default: '20000' }, large: { type: 'string', default: '200000' } },
});
const sizes = [Number(flags.small), Number(flags.large)];
if (!sizes.every((hands) => hands > 0 && hands % HANDS_PER_MATCH === 0)) {
  throw new Error(`--small and --large are multiples of ${HANDS_PER_MATCH}.`);
}

const sites = sizes.map(() => freshSite({ GAIGEL_LOG_LEVEL: 'error' }));
const rows: Record<string, object> = {};
const report = (name: string, [small, large]: number[]) =>
  (rows[name] = {
    small: +small!.toFixed(2),
    large: +large!.toFixed(2),
    ratio: +(large! / small!).toFixed(2),
  });
try {
  const played = playMatches();
  await enlargeCache(sites[0]!.env.GAIGEL_MONGO_URL!);
  const small = await write(sites[0]!, played, sizes[0]!);
  const large = await write(sites[1]!, played, sizes[1]!);
  const costs = { projection: await projectBoth(small, large), export: await exportBoth(small, large) };
  for (const [work, both] of Object.entries(costs)) {
    for (const [figure, unit] of Object.entries(FIGURES)) {
      report(
        `${work}, ${unit}`,
        both.map((cost) => cost[figure as keyof typeof FIGURES]),
      );
    }
  }
  for (const [name, query] of Object.entries(QUERIES))
    report(`${name}, ms`, await timeQuery(query, [small, large]));
} finally {
  console.log(`Hands: ${sizes.join(' and ')}`);
  console.table(rows);
  await Promise.all(sites.map((site) => site.cleanUp()));
}
