// `npm run bench:scale`: many seats, many onlookers, a long history, and nothing at all.
// docs/operators/performance.md has the method.
import { type Cluster, findOrStartCluster } from '../cluster';
import { chosen, readFlags, runBounded, logProgress, wholeNumber } from '../command';
import { thisMachine, toJsonLine } from '../results';
import type { Scope } from '../scope';
import { measureFollower } from './follower';
import { measureIdle } from './idle';
import { measureOnlookers } from './onlookers';
import { scaleTables, TRIAL_NAMES, type Trials } from './results';
import { MANY_SEATS, measureSeats } from './seats';
import { measureStartUp } from './start-up';

const MAX_MINUTES = 25;

const TRIALS: { [Name in keyof Trials]: { onKafka?: true; run(scope: Scope): Promise<Trials[Name]> } } = {
  'seats-sqlite': { run: (scope) => measureSeats(scope, 'sqlite', seats) },
  'history-sqlite': { run: (scope) => measureStartUp(scope, 'sqlite') },
  onlookers: { run: measureOnlookers },
  follower: { onKafka: true, run: measureFollower },
  'seats-kafka': { onKafka: true, run: (scope) => measureSeats(scope, 'kafka', seats) },
  'history-kafka': { onKafka: true, run: (scope) => measureStartUp(scope, 'kafka') },
  idle: { onKafka: true, run: measureIdle },
};
const USAGE = `Usage: npm run bench:scale -- [options]
  --json         end with all figures as one line of JSON
  --only NAMES   some of ${TRIAL_NAMES.join(',')}
  --seats N      how many seats are compared with a tenth as many; ${MANY_SEATS} by default`;

const flags = readFlags(USAGE, {
  only: { type: 'string' },
  json: { type: 'boolean' },
  seats: { type: 'string' },
});
const seats = wholeNumber('seats', flags.seats, 20_000) ?? MANY_SEATS;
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
