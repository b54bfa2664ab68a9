import { partCountOf, REVIEW_SAMPLES, reviewHand } from '@gaigel/bots';
import { refereeRecord } from '@gaigel/rules';
import { Command } from 'commander';
import { wholeNumber } from '../game-options';
import { printLine } from '../output';
import { startProgress } from '../progress';
import { fileLabel, type FileRecord, FILES_HELP, forEachFile, readRecords } from '../records/read-records';
import { formatIllegalMove } from '../text/hand';
import { MatchLessons } from '../text/match-lessons';
import { formatReview } from '../text/review';

interface Options {
  samples: number;
  all?: true;
  json?: true;
}

const HELP = `
It needs no server, takes a few seconds for each hand, and always gives the same
review for the same record and number of samples. It names each seat's costliest
decision, also over the hands in a file that have the same "matchId".

${FILES_HELP}

The exit status is 1 if a file cannot be read, or a record is malformed, has an
illegal move or is not finished. The other records are reviewed all the same.

Examples:
  gaigel review hand.json
  gaigel export --url URL | head -n 3 | gaigel review --json -`;

export function reviewCommand(): Command {
  return new Command('review')
    .description('tell where finished hands were won and lost')
    .argument('<file...>', 'files of hand records; - is standard input')
    .option(
      '--samples <n>',
      'how many deals are sampled to estimate each chance',
      wholeNumber(REVIEW_SAMPLES.min, REVIEW_SAMPLES.max),
      REVIEW_SAMPLES.default,
    )
    .option('--all', 'list the alternatives at every decision, not only at mistakes')
    .option('--json', 'print one line of JSON per record')
    .addHelpText('after', HELP)
    .action(review);
}

async function review(files: string[], options: Options): Promise<void> {
  await forEachFile(files, async (file) => {
    let records = 0;
    const matches = new MatchLessons();
    for await (const found of readRecords(file)) {
      await printLine(report(file, found, options, matches));
      records++;
    }
    for (const line of matches.format()) await printLine(line);
    return records;
  });
}

function report(
  file: string,
  found: FileRecord,
  { samples, all, json }: Options,
  matches: MatchLessons,
): string {
  const { line, record } = found;
  const heading = `== ${fileLabel(file)}, line ${line}`;
  const refuse = (error: string): string => {
    process.exitCode = 1;
    return json ? JSON.stringify({ error, file, line }) : `${heading}\n${error}\n`;
  };
  if (!record.ok) return refuse(`Malformed record. ${record.message}`);
  const { hand, events, illegal } = refereeRecord(record);
  if (illegal) return refuse(formatIllegalMove(illegal, record.deal.options.players));
  if (hand.result === null) return refuse('The hand is not over, and only a finished one is reviewed.');

  const progress = startProgress(`Line ${line}`, partCountOf(events));
  const reviewed = reviewHand(events, samples, () => progress.advance());
  progress.stop();
  if (json) return JSON.stringify(reviewed);
  matches.add(found, reviewed, hand.result.ranking[0]!);
  return [heading, ...formatReview(reviewed, events, all ?? false), ''].join('\n');
}
