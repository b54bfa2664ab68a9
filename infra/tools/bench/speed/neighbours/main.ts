// `npm run bench:neighbours`: 100 tables at a human pace, alone and beside each greedy neighbour.
// docs/operators/performance.md has the method.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../../../../services/ports';
import { scrapeMetrics } from '../../../../../test/support/metrics';
import { findOrStartCluster } from '../cluster';
import { chosen, readFlags, runBounded, logProgress, wholeNumber } from '../command';
import { seatGuests } from '../gaigel/contender';
import { freshSite } from '../gaigel/site';
import { fixedRate } from '../load';
import { type Storage, STORAGES } from '../results';
import { scatter } from '../scale/seats';
import type { Scope } from '../scope';
import { percentile } from '../statistics';
import { markdownTable, shown } from '../tables';
import type { Tally } from './calls';
import { type NeighbourName, NEIGHBOURS } from './greed';
import { newTokens, playLongTable, setStage, type Stage } from './stage';

const TABLES = 100;
const SECONDS_PER_MOVE = 3;
const MAX_RATIO = 3;
const MAX_MINUTES = 45;
/** The server gets this long to finish what the last neighbour left behind. */
const SETTLE_MS = 3000;

/** Beyond the quota, an importer would only be refused. Everything else is as shipped. */
const SETTINGS = { GAIGEL_IMPORTS_PER_PLAYER: '1000000', GAIGEL_IMPORTS_PER_ADDRESS: '1000000' };

const NAMES = Object.keys(NEIGHBOURS) as NeighbourName[];
const USAGE = `Usage: npm run bench:neighbours -- [options]
  --storage NAMES  some of ${Object.keys(STORAGES).join(',')}
  --only NAMES     some of ${NAMES.join(',')}
  --seconds N      how long each measurement lasts at least; 30 by default`;
const flags = readFlags(USAGE, {
  storage: { type: 'string' },
  only: { type: 'string' },
  seconds: { type: 'string' },
});
const seconds = wholeNumber('seconds', flags.seconds, 120) ?? 30;
const names = chosen(flags.only, NAMES);
const storages = chosen(flags.storage, Object.keys(STORAGES) as Storage[]);

async function startNeighbour(scope: Scope, name: NeighbourName, stage: Stage) {
  const child = fork(new URL('neighbour.ts', import.meta.url), { detached: true });
  scope.defer(() => child.kill('SIGKILL'));
  const heard = new Set<unknown>();
  let tally!: Tally;
  child.on('message', (message) =>
    typeof message === 'string' ? heard.add(message) : (tally = message as Tally),
  );
  const exited = once(child, 'close');
  const has = (word: string) => {
    if (child.exitCode !== null) throw new Error(`The neighbour "${name}" has failed.`);
    return heard.has(word);
  };
  while (!has('loaded')) await sleep(50);
  child.send({ name, stage });
  while (!has('begun')) await sleep(50);
  return {
    isCovered: () => has('covered'),
    async stop() {
      child.send('stop');
      await exited;
      if (!tally?.served) throw new Error(`The neighbour "${name}" was never served.`);
      return tally;
    },
  };
}

/** Returns the lowest bucket of the server's own histogram that no delay of the event loop exceeded. */
function longestDelayMs(before: Record<string, number>, after: Record<string, number>) {
  const counts = Object.keys(after)
    .filter((name) => name.startsWith('gaigel_event_loop_delay_seconds_bucket'))
    .map((name) => ({ ms: 1000 * parseFloat(name.split('"')[1]!), count: after[name]! - before[name]! }));
  return counts.find(({ count }) => count === counts.at(-1)!.count)!.ms;
}

async function measureOn(scope: Scope, storage: Storage) {
  const metricsPort = await freePort();
  const scrape = () => scrapeMetrics(`http://127.0.0.1:${metricsPort}/metrics`);
  const site = freshSite(scope, storage, {});
  const server = await site.serve({ ...SETTINGS, GAIGEL_METRICS_PORT: String(metricsPort) });
  logProgress(`Setting the stage on ${STORAGES[storage]}`);
  const { url } = server;
  const stage = { ...(await setStage(url, site.env)), longTable: await playLongTable(url) };
  const { tables, catchUp } = await seatGuests(scope, server, TABLES);
  await scatter(tables);
  await catchUp!();

  async function play(isCovered = () => true) {
    const before = await scrape();
    const latenciesMs: number[] = [];
    do latenciesMs.push(...(await fixedRate(tables, TABLES / SECONDS_PER_MOVE, seconds)).latenciesMs);
    while (!isCovered());
    const after = await scrape();
    await Promise.all(tables.map((table) => table.settle()));
    return { latenciesMs, delayMs: longestDelayMs(before, after) };
  }

  await fixedRate(tables, TABLES, 5);
  await sleep(SETTLE_MS);
  const first = await play();
  logProgress(`Alone: p99 ${shown(percentile(first.latenciesMs, 99))} ms`);
  const beside = [];
  for (const name of names) {
    const hallTableIds = tables.map(({ id }) => id);
    const neighbour = await startNeighbour(scope, name, {
      ...stage,
      hallTableIds,
      tokens: await newTokens(url),
    });
    const played = await play(neighbour.isCovered);
    beside.push({ name, ...played, tally: await neighbour.stop() });
    logProgress(`Beside ${name}: p99 ${shown(percentile(played.latenciesMs, 99))} ms`);
    await sleep(SETTLE_MS);
  }
  await catchUp!();
  logProgress('Alone again');
  const last = await play();
  const faults = server.output().match(/.*"level":"error".*/g);
  if (faults) throw new Error(`The server logged faults:\n${faults.slice(0, 5).join('\n')}`);

  const alone = {
    name: 'nobody',
    latenciesMs: [...first.latenciesMs, ...last.latenciesMs],
    delayMs: Math.max(first.delayMs, last.delayMs),
    tally: null,
  };
  return [alone, ...beside].map((row) => ({
    ...row,
    ratio: percentile(row.latenciesMs, 99) / percentile(alone.latenciesMs, 99),
  }));
}

await runBounded(MAX_MINUTES, async (scope) => {
  const misses: string[] = [];
  for (const storage of storages) {
    if (storage === 'kafka') await findOrStartCluster(scope);
    const rows = await scope.within((inner) => measureOn(inner, storage));
    const head = ['Moves', 'Median, ms', 'p99, ms', 'p99 ratio', 'Longest delay, ms', 'Served', 'Limited'];
    const cells = rows.map(({ name, latenciesMs, ratio, delayMs, tally }) => [
      name,
      ...[latenciesMs.length, percentile(latenciesMs, 50), percentile(latenciesMs, 99), ratio].map(shown),
      `≤ ${shown(delayMs)}`,
      ...(tally ? [tally.served, tally.limited].map(shown) : ['', '']),
    ]);
    console.log(`\n${markdownTable([[`${STORAGES[storage]}, beside`, ...head], ...cells])}\n`);
    misses.push(
      ...rows.filter(({ ratio }) => ratio > MAX_RATIO).map(({ name }) => `${name} on ${STORAGES[storage]}`),
    );
  }
  if (misses.length > 0)
    throw new Error(`The p99 is over ${MAX_RATIO} times that alone beside: ${misses.join(', ')}.`);
});
