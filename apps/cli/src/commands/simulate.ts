import { DEFAULT_PRESET, PRESET_NAMES, type PresetName, resolveRules } from '@gaigel/rules';
import { Command, InvalidArgumentError, Option } from 'commander';
import { connect, urlOption } from '../connect';
import { reportFailure } from '../failure';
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

const MOST_TABLES = 10_000;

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
    .requiredOption('--tables <n>', 'how many tables play at once', countUpTo(MOST_TABLES))
    .requiredOption('--hands <n>', 'how many hands they play in all', countUpTo(Infinity))
    .option('--players <n>', "2, 3, 4 or 6 (default: the preset's usual size)", countUpTo(Infinity))
    .addOption(new Option('--preset <name>', 'the rules').choices(PRESET_NAMES).default(DEFAULT_PRESET))
    .option('--json', 'print the outcome as one line of JSON')
    .addHelpText('after', HELP)
    .action(simulate);
}

function countUpTo(most: number): (text: string) => number {
  return (text) => {
    const count = Number(text);
    if (/^\d{1,15}$/.test(text) && count >= 1 && count <= most) return count;
    throw new InvalidArgumentError(
      `It must be a whole number from 1${most === Infinity ? '' : ` to ${most}`}.`,
    );
  };
}

async function simulate({ url, hands: wanted, preset, json, ...options }: Options): Promise<void> {
  const rules = resolveRules({ preset, players: options.players });
  if (!rules.ok) throw new Error(rules.message);
  const { players } = rules.options;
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
