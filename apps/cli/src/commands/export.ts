import { Command } from 'commander';
import { connect, urlOption } from '../connect';
import { printLine } from '../output';
import { startProgress } from '../progress';

const HELP = `
Each line is a hand record with every option spelled out, and with the hand's id,
points, result and the proof of its deal. The newest hand comes first; hands that
end meanwhile are left out. It needs no sign-in.

Examples:
  gaigel export --url http://localhost:4000 > hands.jsonl
  gaigel export --url http://localhost:4000 | gaigel verify -`;

export function exportCommand(): Command {
  return new Command('export')
    .description('print every public finished hand as JSON Lines')
    .addOption(urlOption())
    .addHelpText('after', HELP)
    .action(({ url }: { url: string }) => exportHands(url));
}

async function exportHands(url: string): Promise<void> {
  const client = await connect(url);
  // On a terminal the output is its own progress, and a counter would garble it.
  const progress = process.stdout.isTTY ? null : startProgress('Hands exported:', null);
  try {
    for await (const record of client.archive.records()) {
      await printLine(JSON.stringify(record));
      progress?.advance();
    }
  } finally {
    progress?.stop();
    client.close();
  }
}
