import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { FAULTS } from './faults';
import { runChaos } from './run';
import { setStage } from './stage';

const FINDINGS_SHOWN = 10;

const from = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
};

const options = new Command('npm run chaos --')
  .description('Play on loopback while servers, brokers and MongoDB fail, and count what went wrong.')
  .option('--seed <n>', 'gives the faults', from(0, 2 ** 31 - 1), 1)
  .option('--seconds <n>', 'how long faults are struck', from(1, 7200), 120)
  .option('--tables <n>', 'how many play beside the tournament', from(1, 200), 6)
  .option('--brokers <n>', 'with fewer than three, losing one stops all play', from(1, 3), 3)
  .option('--every-seconds <n>', 'the mean time between faults', from(1, 600), 8)
  .addOption(
    new Option('--kinds <kind...>', 'only these faults')
      .choices(Object.keys(FAULTS))
      .default(Object.keys(FAULTS), 'all'),
  )
  .option('--no-overlap', 'one fault at a time, to tell how long each stalls play')
  .option('--keep', 'keep the data and the logs')
  .option('--json', 'print the outcome as one line of JSON')
  .parse()
  .opts<any>();

const startedAt = Date.now();
const logProgress = (line: string) =>
  console.error(`${((Date.now() - startedAt) / 1000).toFixed(0).padStart(5)} s  ${line}`);
const folder = mkdtempSync(join(tmpdir(), 'gaigel-chaos-'));
const cleanUps: (() => unknown)[] = [];
const interrupted = new Promise<never>((_, reject) => {
  // The handler stays installed, because under npm a Ctrl-C comes twice, and the second would cut the clean-up short.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => reject(new Error('Interrupted.')));
});

try {
  logProgress(`Starting Kafka, MongoDB, two servers and a projector in ${folder}`);
  const run = setStage(folder, options.brokers, (cleanUp) => cleanUps.unshift(cleanUp)).then((stage) =>
    runChaos(stage, options, logProgress),
  );
  const { findings, stalls, surprises, unaskedEnds, ...figures } = await Promise.race([run, interrupted]);
  for (const [kind, found] of Object.entries({ ...findings, surprises, 'ended unasked': unaskedEnds }))
    for (const finding of found.slice(0, FINDINGS_SHOWN)) logProgress(`${kind}: ${finding}`);

  const counts = Object.fromEntries(Object.entries(findings).map(([kind, { length }]) => [kind, length]));
  if (options.json)
    console.log(
      JSON.stringify({
        ...counts,
        ...figures,
        seed: options.seed,
        surprises: surprises.length,
        unaskedEnds: unaskedEnds.length,
        stalls,
      }),
    );
  else for (const table of [stalls, { ...figures, ...counts }]) console.table(table);
  process.exitCode = Object.values(counts).some((count) => count > 0) || surprises.length > 0 ? 1 : 0;
} catch (error: any) {
  logProgress(error.message);
  process.exitCode = 1;
} finally {
  // A start that was under way can still add a clean-up.
  while (cleanUps.length > 0) await cleanUps.shift()!();
  if (!options.keep) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
process.exit();
