import { type FoundRecord, type GaigelClient, LeftOutTally, type LineOutcome } from '@gaigel/client';
import { RECORDS_PER_REQUEST } from '@gaigel/imports';
import { Command, Option } from 'commander';
import { connect, underFreeName, urlOption } from '../connect';
import { reportFailure } from '../failure';
import { printLine } from '../output';
import { startProgress } from '../progress';
import { fileLabel, FILES_HELP, findRecordsInFile, UnreadableFileError } from '../records/read-records';

interface Flags {
  url: string;
  token?: string;
  seat?: string;
  json?: true;
}

const HELP = `
Each record is refereed, and becomes a public hand that is marked as imported.
If the archive already has a hand, only your --seat is added. Whatever the
records say and the archive does not keep is listed on standard error.

${FILES_HELP}

The exit status is 1 if a file cannot be read or a record is refused. The other
records are imported all the same. When the day's quota is used up, the command
stops and says where. Run it again later; it adds only what is missing.

Example:
  gaigel import --url http://localhost:4000 hands.jsonl`;

export function importCommand(): Command {
  return new Command('import')
    .description("add hand records to a server's archive")
    .argument('<file...>', 'files of hand records; - is standard input')
    .addOption(urlOption())
    .addOption(new Option('--token <token>', 'act as this player instead of a new guest').env('GAIGEL_TOKEN'))
    .addOption(
      new Option('--seat <seat>', 'the seat that was yours; needs a token').choices([
        '0',
        '1',
        '2',
        '3',
        '4',
        '5',
      ]),
    )
    .option('--json', 'print one line of JSON per record, and the totals last')
    .addHelpText('after', HELP)
    .action(importFiles);
}

async function importFiles(files: string[], flags: Flags): Promise<void> {
  if (flags.seat !== undefined && !flags.token)
    throw new Error('--seat needs --token, to say whose seat it was.');
  const client = await connect(flags.url);
  const run = new ImportRun(client, flags);
  let guestToken: string | undefined;
  try {
    if (flags.token) client.useToken(flags.token);
    else guestToken = (await underFreeName('Importer', (name) => client.account.createGuest(name))).token;
    for (const file of files) if ((await run.importFile(file)) === 'quotaUsedUp') break;
    await run.finish();
  } finally {
    run.progress.stop();
    if (guestToken && run.totals.imported > 0)
      process.stderr.write(
        `A new guest owns these hands. To remove them, "gaigel remove-import" needs its token:\n${guestToken}\n`,
      );
    client.close();
  }
}

/** Reports a fault of the file instead of throwing it, so that what came before is still imported. */
async function* recordsIn(file: string): AsyncGenerator<FoundRecord> {
  let records = 0;
  try {
    for await (const found of findRecordsInFile(file)) {
      records++;
      yield found;
    }
    if (records === 0) reportFailure(`There is no record in ${fileLabel(file)}.`);
  } catch (error) {
    if (!(error instanceof UnreadableFileError)) throw error;
    reportFailure(error);
  }
}

/** A key comes from the file, and may hold a terminal's control characters. */
function printable(key: string): string {
  return JSON.stringify(key).replace(/[\p{Cc}\p{Cf}]/gu, '?');
}

class ImportRun {
  readonly progress = startProgress('Records sent:', null);
  readonly totals = { imported: 0, known: 0, refused: 0 };
  private readonly seat: number | undefined;
  private lastImportedIds: string[] = [];
  private readonly leftOut = new LeftOutTally();

  constructor(
    private readonly client: GaigelClient,
    private readonly flags: Flags,
  ) {
    this.seat = flags.seat === undefined ? undefined : Number(flags.seat);
  }

  async importFile(file: string): Promise<'done' | 'quotaUsedUp'> {
    for await (const outcome of this.client.imports.addAll(recordsIn(file), { seat: this.seat })) {
      if (outcome.status === 'imported')
        this.lastImportedIds = [...this.lastImportedIds, outcome.handId!].slice(-RECORDS_PER_REQUEST);
      if (outcome.retryAfterMs !== null) {
        await this.reportQuota(file, outcome);
        return 'quotaUsedUp';
      }
      await this.report(file, outcome);
    }
    return 'done';
  }

  async finish(): Promise<void> {
    // Wait for the archive, so that the next command finds the hands. They are in the log even if the
    // projector is down.
    await Promise.allSettled(this.lastImportedIds.map((id) => this.client.archive.hand(id, { wait: true })));
    this.progress.stop();
    for (const { key, cause, records } of this.leftOut.entries()) {
      const count = records === 1 ? '1 record' : `${records} records`;
      process.stderr.write(`Left out of ${count}: ${printable(key)}. ${cause}\n`);
    }
    const { imported, known, refused } = this.totals;
    await printLine(
      this.flags.json
        ? JSON.stringify(this.totals)
        : `Imported: ${imported}. Already there: ${known}. Refused: ${refused}.`,
    );
  }

  private async reportQuota(file: string, { line, status, cause, retryAfterMs }: LineOutcome): Promise<void> {
    this.totals[status]++;
    this.progress.stop();
    if (this.flags.json) await printLine(JSON.stringify({ status, cause, retryAfterMs, file, line }));
    reportFailure(
      `Stopped at ${fileLabel(file)}, line ${line}. ${cause!} Import the same records again then; only the missing ones are added.`,
    );
  }

  private async report(file: string, { line, status, handId, cause, leftOut }: LineOutcome): Promise<void> {
    this.totals[status]++;
    this.leftOut.add(leftOut);
    this.progress.advance();
    if (status === 'refused') process.exitCode = 1;
    if (this.flags.json)
      await printLine(
        JSON.stringify({
          status,
          id: handId ?? undefined,
          cause: cause ?? undefined,
          ...(leftOut.length > 0 && { leftOut }),
          file,
          line,
        }),
      );
    else if (cause) await printLine(`${fileLabel(file)}, line ${line}: ${cause}`);
  }
}
