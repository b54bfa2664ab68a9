import type { PresetName } from '@gaigel/rules';
import { Command } from 'commander';
import { connect, urlOption } from '../connect';
import { reportFailure } from '../failure';
import { countUpTo, playersOption, presetOption, rulesOf } from '../game-options';
import { printLine } from '../output';
import { startProgress } from '../progress';
import { SimulatedTable } from '../simulation/simulated-table';
import { Tally } from '../simulation/tally';

interface Options {
  url: string;
  tables: number;
  hands: number;
  players?: number;
  preset: PresetName;
  json?: true;
}

const MAX_TABLES = 10_000;

const HELP = `
Each seat is a client with its own socket, played by the club bot. A table plays
one match after another until the hands are used up, and waits up to two minutes
for a server that restarts. When the command ends, the hands are in the archive.

Every client checks every deal. The exit status is 1 if one does not verify.

Example:
  gaigel simulate --url http://localhost:4000 --tables 4 --hands 100 --players 2`;

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('let bots play hands at public tables, through the API')
    .addOption(urlOption())
    .requiredOption('--tables <n>', 'how many tables play at once', countUpTo(MAX_TABLES))
    .requiredOption('--hands <n>', 'how many hands they play in all', countUpTo(Infinity))
    .addOption(playersOption())
    .addOption(presetOption())
    .option('--json', 'print the outcome as one line of JSON')
    .addHelpText('after', HELP)
    .action(simulate);
}

async function simulate({ url, hands: wanted, preset, json, ...options }: Options): Promise<void> {
  const { players } = rulesOf(preset, options.players);
  const tables = Math.min(options.tables, wanted);
  (await connect(url)).close();

  const startedAt = performance.now();
  const progress = startProgress('Hands', wanted);
  const tally = new Tally(wanted, () => progress.advance());
  await Promise.all(
    Array.from({ length: tables }, (_, index) =>
      new SimulatedTable({ url, number: index + 1, preset, players }, tally).run(),
    ),
  ).finally(() => progress.stop());

  const seconds = Math.round(performance.now() - startedAt) / 1000;
  const { hands, verified, moves, firstFault } = tally;
  await printLine(
    json
      ? JSON.stringify({ hands, verified, moves, tables, players, preset, seconds })
      : `Hands played: ${hands}, in ${seconds.toFixed(1)} s. Deals verified: ${verified}.`,
  );
  if (firstFault !== null) reportFailure(firstFault);
}
