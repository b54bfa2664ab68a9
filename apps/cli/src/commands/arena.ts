import { setImmediate } from 'node:timers/promises';
import { BOT_LEVELS, type BotLevel, playDeal, winRateOf } from '@gaigel/bots';
import { type PresetName, sideCount } from '@gaigel/rules';
import { Argument, Command } from 'commander';
import { countUpTo, playersOption, presetOption, rulesOf, wholeNumber } from '../game-options';
import { printLine } from '../output';
import { startProgress } from '../progress';

interface Options {
  deals: number;
  players?: number;
  preset: PresetName;
  seed: number;
  json?: true;
}

const MAX_DEALS = 1_000_000;
const MAX_SEED = 2 ** 32 - 1;

const HELP = `
A plays each deal once from every side, and B takes the other seats. With three
players that is one A against two B, so equals win a third of the hands.
It needs no server, and the same seed gives the same result.

Example:
  gaigel arena club random --deals 2000 --seed 7`;

export function arenaCommand(): Command {
  return new Command('arena')
    .description('measure how often one level of bot beats another')
    .addArgument(new Argument('<A>', 'the level whose wins are counted').choices(BOT_LEVELS))
    .addArgument(new Argument('<B>', 'the level that it plays against').choices(BOT_LEVELS))
    .requiredOption('--deals <n>', 'how many deals they play', countUpTo(MAX_DEALS))
    .addOption(playersOption())
    .addOption(presetOption())
    .option('--seed <n>', 'the seed of the deals and of all random choices', wholeNumber(0, MAX_SEED), 1)
    .option('--json', 'print the outcome as one line of JSON')
    .addHelpText('after', HELP)
    .action(arena);
}

async function arena(
  a: BotLevel,
  b: BotLevel,
  { deals, preset, seed, json, ...flags }: Options,
): Promise<void> {
  const options = rulesOf(preset, flags.players);
  const { players } = options;
  const progress = startProgress('Deals', deals);
  const shares: number[] = [];
  while (shares.length < deals) {
    shares.push(playDeal({ a, b, preset, options, seed }, shares.length));
    progress.advance();
    // The loop yields, since the bar is redrawn by a timer.
    await setImmediate();
  }
  progress.stop();

  const sides = sideCount(players);
  const hands = deals * sides;
  const { winRate, low, high } = winRateOf(shares);
  const wins = Math.round(winRate * hands);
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
