// `npm run bench`: plays 100 tables as fast as the server lets them.
import { findOrStartCluster } from './cluster';
import { chosen, readFlags, runBounded, tell, wholeNumber } from './command';
import { metered, usageOfLiving } from './costs';
import { seatGuests } from './gaigel/contender';
import { SUBSCRIPTIONS } from './gaigel/documents';
import { freshSite } from './gaigel/site';
import { closedLoop } from './load';
import { INSPECT, profiled } from './profile';

const USAGE = 'npm run bench -- [--only NAMES] [--seconds N] [--warm-up N] [--profile]';
const TABLES = 100;
const LONGEST_LAG_MS = 2000;

const flags = readFlags(USAGE, {
  only: { type: 'string' },
  seconds: { type: 'string' },
  'warm-up': { type: 'string' },
  profile: { type: 'boolean' },
});
const names = chosen(flags.only, ['gaigel-sqlite', 'gaigel-kafka', 'gaigel-whole-view']);
const seconds = wholeNumber('seconds', flags.seconds, 60) ?? 10;
const warmUp = wholeNumber('warm-up', flags['warm-up'], 60) ?? 6;

await runBounded(10, async (scope) => {
  for (const name of names) {
    const storage = name === 'gaigel-kafka' ? 'kafka' : 'sqlite';
    const cluster = storage === 'kafka' ? await findOrStartCluster(scope) : {};
    const server = await freshSite(scope, storage).serve({}, flags.profile ? [INSPECT] : []);
    const subscription = name === 'gaigel-whole-view' ? SUBSCRIPTIONS.wholeView : SUBSCRIPTIONS.lean;
    const contender = await seatGuests(scope, server, TABLES, subscription);
    Object.assign(contender.pids, cluster);
    tell(`Warming up ${name}`);
    await metered(contender, () => closedLoop(contender.tables, warmUp));
    const measure = () => metered(contender, () => closedLoop(contender.tables, seconds));
    const result = await (flags.profile ? profiled(server, name, measure) : measure());
    const figures = {
      movesPerSecond: result.moves / result.seconds,
      ...result,
      megabytes: usageOfLiving(server.pid).megabytes,
    };
    for (const [figure, value] of Object.entries(figures))
      if (!Number.isNaN(value)) console.log(`${figure.padEnd(16)}${value.toFixed(0).padStart(8)}`);
    if (result.archiveLagMs > LONGEST_LAG_MS) throw new Error('The projector did not keep up.');
  }
});
