// `npm run bench`: Gaigel beside boardgame.io and Colyseus. docs/operators/performance.md has the method.
import { setTimeout as sleep } from 'node:timers/promises';
import { chosen, readFlags, refuse, runBounded, logProgress, wholeNumber } from './command';
import { playAtRate, playFlatOut, usageOfLiving } from './costs';
import { type Entrant, FIELD, TABLES } from './field';
import { INSPECT } from './inspector';
import { peerVersions } from './peers/install';
import { profiled } from './profile';
import {
  type Comparison,
  type ContenderName,
  CONTENDERS,
  type Plan,
  type RatioName,
  RATIOS,
  type Round,
  thisMachine,
  toJsonLine,
} from './results';
import { percentile, ratioOf, spreadsOf } from './statistics';
import { comparisonTables, shown } from './tables';

const NAMES = Object.keys(CONTENDERS) as ContenderName[];
const USAGE = `Usage: npm run bench -- [options]
  --quick        fewer and shorter rounds
  --json         end with all figures as one line of JSON
  --only NAMES   one round of some of ${NAMES.join(',')}
  --rounds N     how many rounds
  --seconds N    of each closed loop
  --warm-up N    seconds before the first round; Kafka gets three times as many
  --profile      with --only: profile the server in the closed loop`;

/** The slowest contender must be able to hold the fixed rate. */
const FULL: Plan = {
  rounds: 5,
  warmUpSeconds: 10,
  closedLoopSeconds: 10,
  fixedRateSeconds: 5,
  fixedRate: 300,
};
const QUICK: Plan = { ...FULL, rounds: 3, warmUpSeconds: 8, closedLoopSeconds: 7, fixedRateSeconds: 4 };
const TRIAL: Plan = { ...FULL, rounds: 1, warmUpSeconds: 5, fixedRateSeconds: 2 };
/** The JVM compiles for much longer than V8. */
const KAFKA_WARM_UPS = 3;
const PAUSE_MS = 300;
const MAX_LAG_MS = 2000;

const flags = readFlags(USAGE, {
  quick: { type: 'boolean' },
  json: { type: 'boolean' },
  only: { type: 'string' },
  rounds: { type: 'string' },
  seconds: { type: 'string' },
  'warm-up': { type: 'string' },
  profile: { type: 'boolean' },
});
const names = chosen(flags.only, NAMES);
if (flags.profile && !flags.only) refuse('--profile slows a server down, so it needs --only.');
const usual = flags.quick ? QUICK : flags.only ? TRIAL : FULL;
const plan: Plan = {
  ...usual,
  rounds: wholeNumber('rounds', flags.rounds, 20) ?? usual.rounds,
  warmUpSeconds: wholeNumber('warm-up', flags['warm-up'], 60) ?? usual.warmUpSeconds,
  closedLoopSeconds: wholeNumber('seconds', flags.seconds, 120) ?? usual.closedLoopSeconds,
};

async function playRound(name: ContenderName, entrant: Entrant): Promise<Round> {
  const { pids, server } = entrant;
  await sleep(PAUSE_MS);
  const { latenciesMs } = await playAtRate(entrant, plan.fixedRate, plan.fixedRateSeconds);
  const flatOut = () => playFlatOut(entrant, plan.closedLoopSeconds);
  const { moves, seconds, ...costs } = await (flags.profile ? profiled(server, name, flatOut) : flatOut());
  const megabytesOf = (pid?: number) => (pid === undefined ? NaN : usageOfLiving(pid).megabytes);
  return {
    movesPerSecond: moves / seconds,
    p50Ms: percentile(latenciesMs, 50),
    p99Ms: percentile(latenciesMs, 99),
    ...costs,
    serverMegabytes: megabytesOf(pids.server),
    kafkaMegabytes: megabytesOf(pids.kafka),
    mongoMegabytes: megabytesOf(pids.mongo),
  };
}

function compare(rounds: Map<ContenderName, Round[]>): Comparison {
  const ratios = Object.entries(RATIOS)
    .filter(([, { of, to }]) => rounds.has(of) && rounds.has(to))
    .map(([ratio, { figure, of, to }]) => {
      const figuresOf = (name: ContenderName) => rounds.get(name)!.map((round) => round[figure]);
      return [ratio as RatioName, ratioOf(figuresOf(of), figuresOf(to))] as const;
    });
  return {
    ...Object.fromEntries(ratios.map(([ratio, { median }]) => [ratio, median])),
    ratios: Object.fromEntries(ratios),
    contenders: Object.fromEntries([...rounds].map(([name, figures]) => [name, spreadsOf(figures)])),
    plan: { ...plan, tables: TABLES },
    versions: peerVersions(),
    machine: thisMachine(),
  };
}

const secondsEach = plan.warmUpSeconds + plan.rounds * (plan.closedLoopSeconds + plan.fixedRateSeconds);
const minutesToSetUp = 5.5;

await runBounded(Math.ceil(minutesToSetUp + (names.length * secondsEach) / 60), async (scope) => {
  const entrants = new Map<ContenderName, Entrant>();
  for (const name of names) entrants.set(name, await FIELD[name](scope, flags.profile ? [INSPECT] : []));
  for (const [name, entrant] of entrants) {
    logProgress(`Warming up ${name}`);
    const seconds = plan.warmUpSeconds * (entrant.pids.kafka ? KAFKA_WARM_UPS : 1);
    await playFlatOut(entrant, seconds);
  }

  const rounds = new Map(names.map((name): [ContenderName, Round[]] => [name, []]));
  for (let round = 1; round <= plan.rounds; round++) {
    // The order is reversed in every other round, so that no contender always runs after the same one.
    for (const name of round % 2 ? names : names.toReversed()) {
      const figures = await playRound(name, entrants.get(name)!);
      rounds.get(name)!.push(figures);
      logProgress(`Round ${round} of ${plan.rounds}: ${name}, ${shown(figures.movesPerSecond)} moves/s`);
    }
  }

  const comparison = compare(rounds);
  console.log(`\n${comparisonTables(comparison)}\n`);
  if (flags.json) console.log(toJsonLine(comparison));
  for (const [name, { archiveLagMs }] of Object.entries(comparison.contenders)) {
    if (archiveLagMs && archiveLagMs.median > MAX_LAG_MS)
      throw new Error(`The projector of ${name} did not keep up, so its figures do not count.`);
  }
});
