// `npm run bench:page -- COMPARISON SCALE`: writes the figures of two runs into the performance page and its chart.
import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { refuse } from '../command';
import { type Comparison, CONTENDERS } from '../results';
import { type Scale, scaleTables, TRIAL_NAMES } from '../scale/results';
import { comparisonTables } from '../tables';
import { chartOf } from './chart';
import { estimatesTable, turningPoints } from './estimates';

const PAGE = 'docs/operators/performance.md';
const CHART = 'docs/pictures/performance.svg';
const USAGE = `Usage: npm run bench:page -- COMPARISON SCALE
The two files hold the output of \`npm run bench -- --json\` and of \`npm run bench:scale -- --json\`.`;

function readResults(path: string) {
  try {
    return JSON.parse(readFileSync(path, 'utf8').trim().split('\n').at(-1)!);
  } catch (error) {
    return refuse(`${path} does not end with a line of JSON: ${(error as Error).message}\n${USAGE}`);
  }
}

function insistOn(names: readonly string[], results: object | undefined, path: string) {
  const missing = names.filter((name) => !Object.hasOwn(results ?? {}, name));
  if (missing.length > 0) refuse(`${path} lacks ${missing.join(', ')}.\n${USAGE}`);
}

function conditionsOf({ machine, plan, versions }: Comparison) {
  return (
    `Measured on ${machine.cores} cores (${machine.processor}) with ${machine.gigabytes} GB and Node ${machine.node}, ` +
    `against boardgame.io ${versions.boardgame} and Colyseus ${versions.colyseus}. ` +
    `Each of ${plan.rounds} rounds plays ${plan.tables} tables for ${plan.fixedRateSeconds} seconds at the fixed rate, ` +
    `and for ${plan.closedLoopSeconds} seconds flat out. A figure is the median of the rounds, with their range.`
  );
}

const paths = process.argv.slice(2);
if (paths.length !== 2) refuse(USAGE);
const [comparison, scale] = paths.map(readResults) as [Comparison, Scale];
insistOn(Object.keys(CONTENDERS), comparison?.contenders, paths[0]!);
insistOn(TRIAL_NAMES, scale, paths[1]!);

const blocks = {
  comparison: `${conditionsOf(comparison)}\n\n${comparisonTables(comparison)}`,
  scale: scaleTables(scale),
  estimates: estimatesTable(comparison, scale),
  'turning points': turningPoints(comparison, scale),
};
let page = readFileSync(PAGE, 'utf8');
for (const [name, text] of Object.entries(blocks)) {
  const block = new RegExp(`(<!-- bench:page ${name} -->).*?(<!-- end -->)`, 's');
  if (!block.test(page)) refuse(`${PAGE} has lost its block "${name}".`);
  page = page.replace(block, (_, start, end) => `${start}\n\n${text}\n\n${end}`);
}
writeFileSync(PAGE, await format(page, { ...(await resolveConfig(PAGE)), filepath: PAGE }));
writeFileSync(CHART, chartOf(comparison));
console.log(`Wrote ${PAGE} and ${CHART}.`);
