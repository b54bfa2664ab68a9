import { outcomeOf, shareOfA } from '@gaigel/bots';
import { type PresetName, sideCount } from '@gaigel/rules';
import { Command } from 'commander';
import { playRun } from '../bots/arena-run';
import { botArgument, type BotName, exitOnSignals, timeLimitOption } from '../bots/contestants';
import { RecordFile } from '../bots/record-file';
import { countUpTo, playersOption, presetOption, rulesOf, wholeNumber } from '../game-options';
import { printLine } from '../output';
import { startProgress } from '../progress';

interface Options {
  deals: number;
  players?: number;
  preset: PresetName;
  seed: number;
  timeLimit: number;
  out?: string;
  json?: true;
}

const MAX_DEALS = 1_000_000;
const MAX_SEED = 2 ** 32 - 1;

const HELP = `
A plays each deal once from every side, and B takes the other seats. With three
players that is one A against two B, so equals win a third of the hands.
It needs no server, uses all cores, and gives the same result for the same seed.

With "exec:COMMAND", each seat starts that command. It gets one JSON object on
each line of its input, and answers those that have "legal" with one of these
strings on a line.

Examples:
  gaigel arena club random --deals 2000 --seed 7
  gaigel arena "exec:python3 bot.py" club --deals 200 --out hands.jsonl`;

export function arenaCommand(): Command {
  return new Command('arena')
    .description('measure how often one bot beats another')
    .addArgument(botArgument('<A>', 'the bot whose wins are counted'))
    .addArgument(botArgument('<B>', 'the bot that it plays against'))
    .requiredOption('--deals <n>', 'how many deals they play', countUpTo(MAX_DEALS))
    .addOption(playersOption())
    .addOption(presetOption())
    .option('--seed <n>', 'the seed of the deals and of all random choices', wholeNumber(0, MAX_SEED), 1)
    .addOption(timeLimitOption())
    .option('--out <file>', 'write every hand to this file, as one record on each line')
    .option('--json', 'print the outcome as one line of JSON')
    .addHelpText('after', HELP)
    .action(arena);
}

async function arena(
  a: BotName,
  b: BotName,
  { deals, preset, seed, json, ...flags }: Options,
): Promise<void> {
  const options = rulesOf(preset, flags.players);
  const { players } = options;
  const out = flags.out === undefined ? null : new RecordFile(flags.out);
  exitOnSignals();
  const progress = startProgress('Deals', deals);
  const shares = new Array<number>(deals).fill(0);
  await playRun({
    ...{ a, b, preset, options, seed, count: deals, timeLimitSeconds: flags.timeLimit },
    onDeal(number, records) {
      shares[number] = shareOfA(records);
      progress.advance();
      out?.add(number, records);
    },
  }).finally(() => progress.stop());
  out?.close();

  const sides = sideCount(players);
  const { hands, wins, winRate, low, high } = outcomeOf(shares, sides);
  await printLine(
    json
      ? JSON.stringify({ a, b, preset, players, seed, deals, hands, wins, winRate, low, high })
      : `${a} won ${wins} of ${hands} hands against ${b}: ${percent(winRate)} ` +
          `(95% interval ${percent(low)} to ${percent(high)}; equals win ${percent(1 / sides)}).`,
  );
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
