import { siteUrlOf, socketUrlOf } from '@gaigel/client';
import { END_REASONS, OPENINGS, PRESET_NAMES } from '@gaigel/rules';
import { Command, InvalidArgumentError, Option } from 'commander';
import { urlOption } from '../connect';
import { downloadLines } from '../exporting/download';
import { printLine } from '../output';
import { startProgress } from '../progress';

/** All but the named ones are passed on as parameters, which the server checks. */
type Flags = { url: string; token?: string; option?: [string, string][] } & Record<string, unknown>;

const HELP = `
Each line is a hand record with every option spelled out, and with the hand's times,
player ids, result and the proof of its deal. The oldest hand comes first.

Every record has a cursor. Given the last one and the same filters, --after prints
exactly the hands that have been archived since.

Examples:
  gaigel export --url http://localhost:4000 > hands.jsonl
  gaigel export --url URL --after "$(tail -n 1 hands.jsonl | jq -r .cursor)" >> hands.jsonl
  gaigel export --url URL --players 4 --gigackel --from 2025-03-01 --format csv > hands.csv
  gaigel export --url URL | gaigel verify -`;

export function exportCommand(): Command {
  return new Command('export')
    .description('print finished hands as JSON Lines or CSV')
    .addOption(urlOption())
    .addOption(
      new Option('--format <format>', 'the form of a line').choices(['jsonl', 'csv']).default('jsonl'),
    )
    .option('--after <cursor>', 'only the hands that an earlier export, up to this cursor, did not have')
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
    .addHelpText('after', HELP)
    .action(exportHands);
}

function parseToken(text: string): string {
  // Commander's own error would quote it.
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
  // On a terminal the output is its own progress, and a counter would garble it.
  const progress = process.stdout.isTTY ? null : startProgress('Hands exported:', null);
  try {
    for await (const { line, isHand } of downloadLines({
      site: siteUrlOf(socketUrlOf(url)!),
      parameters,
      token,
    })) {
      await printLine(line);
      if (isHand) progress?.advance();
    }
  } finally {
    progress?.stop();
  }
}
