import { siteUrlOf, socketUrlOf } from '@gaigel/client';
import { SEPARATORS } from '@gaigel/csv';
import { END_REASONS, OPENINGS, PRESET_NAMES } from '@gaigel/rules';
import { Command, InvalidArgumentError, Option } from 'commander';
import { urlOption } from '../connect';
import { downloadLines } from '../exports/download-lines';
import { downloadParquet } from '../exports/download-parquet';
import type { Download } from '../exports/request';
import { print, printLine } from '../output';
import { startProgress } from '../progress';

/** All flags but the named ones are passed on as parameters, which the server checks. */
type Flags = { url: string; token?: string; option?: [string, string][] } & Record<string, unknown>;

const HELP = `
By default each line is a hand record with every option spelled out, and with the hand's
times, player ids, result and the proof of its deal. The oldest hand comes first.

The last row has a cursor. Given that and the same filters, --after prints exactly
what has been archived since.

With --rows matches, --trumps, --opening, --reason, --meld, --gigackel and --robbed find
the matches that have such a hand. The other filters are about the match itself.

Examples:
  gaigel export --url http://localhost:4000 > hands.jsonl
  gaigel export --url URL --after "$(tail -n 1 hands.jsonl | jq -r .cursor)" >> hands.jsonl
  gaigel export --url URL --players 4 --gigackel --from 2025-03-01 --format csv > hands.csv
  gaigel export --url URL --rows moves --format parquet > moves.parquet
  gaigel export --url URL --rows seats --format csv --separator semicolon > seats.csv
  gaigel export --url URL | gaigel verify -`;

export function exportCommand(): Command {
  return new Command('export')
    .description('print finished hands, their moves or seats, or matches as JSON Lines, CSV or Parquet')
    .addOption(urlOption())
    .addOption(
      new Option('--rows <rows>', 'what a row is; by default a hand').choices([
        'hands',
        'moves',
        'seats',
        'matches',
      ]),
    )
    .addOption(
      new Option('--format <format>', 'the form of the file')
        .choices(['jsonl', 'csv', 'parquet'])
        .default('jsonl'),
    )
    .addOption(
      new Option(
        '--separator <separator>',
        'of CSV; semicolon suits a German Excel, and gives decimal commas',
      ).choices(SEPARATORS),
    )
    .option('--after <cursor>', 'only what an earlier export, up to this cursor, did not have')
    .addOption(
      new Option('--token <token>', "include this player's private hands")
        .env('GAIGEL_TOKEN')
        .argParser(parseToken),
    )
    .option('--player <id>', 'played by this player')
    .option('--partner <id>', "with this player on --player's side")
    .option('--opponent <id>', 'with this player against --player')
    .option('--result <result>', 'won or lost by --player')
    .option('--match <id>', 'of this match')
    .option('--tournament <id>', 'of this tournament')
    .option('--from <time>', 'ended then or later: 2025-03-01 (UTC) or 2025-03-01T19:00:00+01:00')
    .option('--until <time>', 'ended before then')
    .option('--preset <name>', PRESET_NAMES.join(', '))
    .option(
      '--option <name=value>',
      'with this rule option, such as autoAus=true; may be repeated',
      addRuleOption,
    )
    .option('--players <count>', '2, 3, 4 or 6')
    .option('--trumps <suit>', "E, B, H or S, or the suit's name")
    .option('--opening <opening>', OPENINGS.join(', '))
    .option('--reason <reason>', END_REASONS.join(', '))
    .option('--meld <meld>', 'twenty, forty, diss, any or none')
    .option('--gigackel', 'only a Gigackel')
    .option('--no-gigackel', 'no Gigackel')
    .option('--robbed', 'only where the face-up trump was robbed')
    .option('--no-robbed', 'only where it was not')
    .option('--imported', 'only imported hands')
    .option('--no-imported', 'no imported hands')
    .option('--visibility <visibility>', 'only public or only private hands')
    .option('--outcome <outcome>', 'with --rows matches: decided, conceded or aborted')
    .addHelpText('after', HELP)
    .action(exportHands);
}

function parseToken(text: string): string {
  // This throws a plain error, since Commander's own would quote the token.
  if (/^[\w.-]*$/.test(text.trim())) return text.trim();
  throw new Error('A token has only letters, digits, dots, dashes and underscores.');
}

function addRuleOption(text: string, earlier: [string, string][] = []): [string, string][] {
  const [, name, value] = /^\s*(\w+)\s*=(.+)$/.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError('Write it as autoAus=true.');
  return [...earlier, [name, value]];
}

async function exportHands({ url, token, option = [], ...flags }: Flags): Promise<void> {
  const named = Object.entries(flags).map(([name, value]): [string, string] => [name, String(value)]);
  const parameters = new URLSearchParams([...named, ...option]);
  const download = { site: siteUrlOf(socketUrlOf(url)!), parameters, token };
  await (flags.format === 'parquet' ? printParquet(download) : printLines(download));
}

async function printLines(download: Download): Promise<void> {
  const label = download.parameters.get('rows') === 'matches' ? 'Matches exported:' : 'Hands exported:';
  // On a terminal the output is its own progress, and a counter would garble it.
  const progress = process.stdout.isTTY ? null : startProgress(label, null);
  try {
    for await (const { text, isHeader } of downloadLines(download)) {
      await printLine(text);
      if (!isHeader) progress?.advance();
    }
  } finally {
    progress?.stop();
  }
}

async function printParquet(download: Download): Promise<void> {
  if (process.stdout.isTTY)
    throw new Error('Parquet is binary, and would garble the terminal. Add "> FILE.parquet" to the command.');
  const progress = startProgress('Bytes downloaded:', null);
  try {
    for await (const bytes of downloadParquet(download, (change) => progress.advance(change)))
      await print(bytes);
  } finally {
    progress.stop();
  }
}
