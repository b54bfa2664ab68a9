// `npm run bench:strength`: lets each level play the one below it, under every preset and at every table size.
// docs/contributors/bots.md has the method. The exit status is 1 unless every interval lies above an equal share.
import { execFileSync } from 'node:child_process';
import { parseArgs } from 'node:util';
import { BOT_LEVELS, type BotLevel } from '@gaigel/bots';
import { PRESET_NAMES, PRESETS, sideCount } from '@gaigel/rules';

const { values } = parseArgs({
  options: {
    players: { type: 'string', multiple: true },
    seed: { type: 'string', default: '2027' },
  },
});

/** An expert's deal takes a hundred times as long as another's, so only the usual table gets as many. */
function dealsFor(level: BotLevel, preset: string, players: number) {
  return level !== 'expert' || (preset === 'standard' && players === 4) ? 2000 : 150;
}

function cellOf(level: BotLevel, below: BotLevel, preset: string, players: number) {
  const options = { preset, players, seed: values.seed, deals: dealsFor(level, preset, players) };
  const flags = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  const printed = execFileSync(process.execPath, [
    'dist/apps/cli/main.js',
    'arena',
    level,
    below,
    '--json',
    ...flags,
  ]);
  const { winRate, low, high } = JSON.parse(printed.toString()) as Record<'winRate' | 'low' | 'high', number>;
  if (low <= 1 / sideCount(players)) process.exitCode = 1;
  return `${(100 * winRate).toFixed(1)} ± ${(50 * (high - low)).toFixed(1)}`;
}

const pairs = BOT_LEVELS.slice(1).map((level, index) => [level, BOT_LEVELS[index]!] as const);
const printRow = (cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);
printRow(['Preset', 'Players', ...pairs.map(([level, below]) => `\`${level}\` against \`${below}\``)]);
printRow(['---', '--:', ...pairs.map(() => '--:')]);
for (const preset of PRESET_NAMES) {
  for (const players of PRESETS[preset].playerCounts) {
    if (values.players && !values.players.includes(String(players))) continue;
    printRow([
      `\`${preset}\``,
      players,
      ...pairs.map(([level, below]) => cellOf(level, below, preset, players)),
    ]);
  }
}
