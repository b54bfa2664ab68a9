import { refereeRecord, verdictOf } from '@gaigel/rules';
import { Command } from 'commander';
import { printLine } from '../output';
import { startProgress } from '../progress';
import { fileLabel, type FileRecord, FILES_HELP, forEachFile, readRecords } from '../records/read-records';
import { formatHand } from '../text/hand';

interface Report {
  passed: boolean;
  text: string;
}

type Reporter = (file: string, found: FileRecord) => Report;

const HELP = `
${FILES_HELP}

The exit status is 1 if a file cannot be read, a record is malformed or a move is
illegal. The other records are checked all the same.

Examples:
  gaigel check hand.json
  gaigel export --url URL | gaigel check --json -`;

export function checkCommand(): Command {
  return new Command('check')
    .description('referee hand records and tell how each hand went')
    .argument('<file...>', 'files of hand records; - is standard input')
    .option('--json', 'print one line of JSON per record')
    .addHelpText('after', HELP)
    .action((files: string[], { json }: { json?: true }) =>
      forEachFile(files, (file) => checkFile(file, json ? asJson : inWords)),
    );
}

async function checkFile(file: string, report: Reporter): Promise<number> {
  // On a terminal the output is its own progress, and a counter would garble it.
  const progress = process.stdout.isTTY ? null : startProgress('Records checked:', null);
  let records = 0;
  try {
    for await (const found of readRecords(file)) {
      const { passed, text } = report(file, found);
      if (!passed) process.exitCode = 1;
      await printLine(text);
      progress?.advance();
      records++;
    }
  } finally {
    progress?.stop();
  }
  return records;
}

function asJson(file: string, { line, record }: FileRecord): Report {
  const verdict = record.ok ? verdictOf(refereeRecord(record)) : { error: record.message };
  const passed = 'points' in verdict;
  return { passed, text: JSON.stringify(passed ? verdict : { ...verdict, file, line }) };
}

function inWords(file: string, { line, record }: FileRecord): Report {
  const heading = `== ${fileLabel(file)}, line ${line}`;
  if (!record.ok) return { passed: false, text: `${heading}\nMalformed record. ${record.message}\n` };
  const refereed = refereeRecord(record);
  return { passed: refereed.illegal === null, text: [heading, ...formatHand(refereed), ''].join('\n') };
}
