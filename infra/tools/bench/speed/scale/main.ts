// `npm run bench:scale`: many seats, many onlookers, a long history, and nothing at all.
// docs/operators/performance.md has the method.
import { type Cluster, findOrStartCluster } from '../cluster';
import { chosen, readFlags, runBounded, logProgress, type Sized } from '../command';
import { thisMachine, toJsonLine } from '../results';
import type { Scope } from '../scope';
import { measureFollower } from './follower';
import { measureIdle } from './idle';
import { measureOnlookers } from './onlookers';
import { scaleTables, TRIAL_NAMES, type Trials } from './results';
import { measureSeats } from './seats';
import { measureStartUp } from './start-up';

const MAX_MINUTES = 45;
const TINY_SHARE = 1 / 50;

const TRIALS: { [Name in keyof Trials]: { onKafka?: true; run(scope: Scope): Promise<Trials[Name]> } } = {
  'seats-sqlite': { run: (scope) => measureSeats(scope, 'sqlite', sized) },
  'history-sqlite': { run: (scope) => measureStartUp(scope, 'sqlite', sized) },
  onlookers: { run: (scope) => measureOnlookers(scope, sized) },
  follower: { onKafka: true, run: (scope) => measureFollower(scope, sized) },
  'seats-kafka': { onKafka: true, run: (scope) => measureSeats(scope, 'kafka', sized) },
  'history-kafka': { onKafka: true, run: (scope) => measureStartUp(scope, 'kafka', sized) },
  idle: { onKafka: true, run: (scope) => measureIdle(scope, sized) },
};
const USAGE = `Usage: npm run bench:scale -- [options]
  --json         end with all figures as one line of JSON
  --only NAMES   some of ${TRIAL_NAMES.join(',')}
  --tiny         a fiftieth of each size, only to see that the trials work`;

const flags = readFlags(USAGE, {
  only: { type: 'string' },
  json: { type: 'boolean' },
  tiny: { type: 'boolean' },
});
const sized: Sized = (full) => (flags.tiny ? Math.ceil(full * TINY_SHARE) : full);
const names = chosen(flags.only, TRIAL_NAMES);

await runBounded(MAX_MINUTES, async (scope) => {
  const results: Partial<Trials> = {};
  let cluster: Cluster | undefined;
  try {
    for (const name of names) {
      if (TRIALS[name].onKafka) cluster ??= await findOrStartCluster(scope);
      logProgress(`Measuring ${name}`);
      Object.assign(results, { [name]: await scope.within<unknown>(TRIALS[name].run) });
    }
  } finally {
    console.log(`\n${scaleTables(results)}\n`);
  }
  if (flags.json) console.log(toJsonLine({ ...results, machine: thisMachine() }));
});
