import type { GaigelClient } from '@gaigel/client';
import { RECORDS_PER_REQUEST } from '@gaigel/imports';
import { Command, Option } from 'commander';
import { connect, urlOption } from '../connect';
import { printLine } from '../output';
import { startProgress } from '../progress';

interface Flags {
  url: string;
  token: string;
  all?: true;
  reason?: string;
}

const HELP = `
The hands leave the archive, its exports, statistics and reviews. One that another
player has imported too stays, without you. You can import your own again.
Nobody can import what a moderator has removed.

Examples:
  gaigel remove-import --url http://localhost:4000 --token TOKEN 3f9c1a7e5b2d48c0a6e1
  gaigel remove-import --url http://localhost:4000 --token TOKEN --all`;

export function removeImportCommand(): Command {
  return new Command('remove-import')
    .description("take imported hands out of a server's archive")
    .argument('[id...]', 'the ids of the hands')
    .addOption(urlOption())
    .addOption(
      new Option('--token <token>', 'the token of the importer, or of a moderator')
        .env('GAIGEL_TOKEN')
        .makeOptionMandatory(),
    )
    .addOption(new Option('--all', 'remove every hand that this player has imported').conflicts('reason'))
    .option('--reason <text>', 'act as a moderator, and record why')
    .addHelpText('after', HELP)
    .action(removeImports);
}

async function removeImports(ids: string[], flags: Flags): Promise<void> {
  if (flags.all ? ids.length > 0 : ids.length === 0)
    throw new Error('Give either the ids of hands, or --all.');
  const client = await connect(flags.url);
  const progress = startProgress('Hands removed:', null);
  let removed = 0;
  try {
    client.useToken(flags.token);
    for await (const hands of removing(client, [...new Set(ids)], flags)) {
      removed += hands;
      progress.advance(hands);
    }
  } finally {
    progress.stop();
    client.close();
    await printLine(`Removed: ${removed}.`);
  }
}

/** Yields how many hands each request has removed. */
async function* removing(
  { imports }: GaigelClient,
  ids: string[],
  { all, reason }: Flags,
): AsyncGenerator<number> {
  if (all) yield* imports.removeAll();
  const step = reason === undefined ? RECORDS_PER_REQUEST : 1;
  for (let from = 0; from < ids.length; from += step) {
    const some = ids.slice(from, from + step);
    await (reason === undefined ? imports.remove(some) : imports.removeAsModerator(some[0]!, reason));
    yield some.length;
  }
}
