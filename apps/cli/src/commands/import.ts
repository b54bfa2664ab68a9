import type { GaigelClient } from '@gaigel/client';
import { RECORDS_PER_REQUEST, refereeImport } from '@gaigel/hand-import';
import { Refusal } from '@gaigel/refusal';
import { recordOf } from '@gaigel/rules';
import { Command, Option } from 'commander';
import { connect, urlOption } from '../connect';
import { reportFailure } from '../failure';
import { printLine } from '../output';
import { startProgress } from '../progress';
import { fileLabel, type FileRecord, readRecords, UnreadableFileError } from '../records/read-records';

const FILE_LIMITS = { records: 100_000, characters: 250_000_000 };
const LONGEST_ID = 64;

interface Flags {
  url: string;
  token?: string;
  seat?: string;
  json?: true;
}

interface Outcome {
  status: 'imported' | 'known' | 'refused';
  handId?: string | null;
  cause?: string | null;
}

const HELP = `
Each record is refereed, and becomes a public hand that is marked as imported.
A hand that the archive has already adds nothing. A file may hold up to
${FILE_LIMITS.records.toLocaleString('en')} records and ${FILE_LIMITS.characters.toLocaleString('en')} characters.

The exit status is 1 if a file cannot be read or a record is refused. The other
records are imported all the same.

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
  try {
    if (flags.token) client.useToken(flags.token);
    else await client.players.createGuest('Importer');
    for (const file of files) await run.importFile(file);
    await run.finish();
  } finally {
    run.progress.stop();
    client.close();
  }
}

class ImportRun {
  readonly progress = startProgress('Records sent:', null);
  private readonly totals = { imported: 0, known: 0, refused: 0 };
  private readonly seat: number | undefined;
  private lastImportedIds: string[] = [];

  constructor(
    private readonly client: GaigelClient,
    private readonly flags: Flags,
  ) {
    this.seat = flags.seat === undefined ? undefined : Number(flags.seat);
  }

  async importFile(file: string): Promise<void> {
    const batch: FileRecord[] = [];
    let records = 0;
    try {
      for await (const found of readRecords(file, FILE_LIMITS)) {
        records++;
        if (batch.push(found) === RECORDS_PER_REQUEST) await this.send(file, batch.splice(0));
      }
      if (records === 0) reportFailure(`There is no record in ${fileLabel(file)}.`);
    } catch (error) {
      if (!(error instanceof UnreadableFileError)) throw error;
      reportFailure(error);
    }
    await this.send(file, batch);
  }

  async finish(): Promise<void> {
    // So that the next command finds them. They are in the log even if the projector is away.
    await Promise.allSettled(this.lastImportedIds.map((id) => this.client.archive.hand(id, { wait: true })));
    this.progress.stop();
    const { imported, known, refused } = this.totals;
    await printLine(
      this.flags.json
        ? JSON.stringify(this.totals)
        : `Imported: ${imported}. Already there: ${known}. Refused: ${refused}.`,
    );
  }

  private async send(file: string, batch: FileRecord[]): Promise<void> {
    const prepared = batch.map((found) => this.prepare(found));
    const records = prepared.filter((record) => typeof record !== 'string');
    const answers = records.length > 0 ? await this.client.imports.add(records, { seat: this.seat }) : [];
    const importedIds = answers.flatMap(({ status, handId }) => (status === 'imported' ? handId! : []));
    this.lastImportedIds = [...this.lastImportedIds, ...importedIds].slice(-RECORDS_PER_REQUEST);
    for (const [index, record] of prepared.entries()) {
      await this.report(
        file,
        batch[index]!.line,
        typeof record === 'string' ? { status: 'refused', cause: record } : answers.shift()!,
      );
    }
  }

  /** Why it is refused, or else the record made plain: what else a file holds could overfill the request. */
  private prepare({ json, record }: FileRecord): Record<string, unknown> | string {
    if (!record.ok) return record.message;
    const events = refereeImport(json, this.seat ?? null);
    if (events instanceof Refusal) return events.message;
    const { id } = json as { id?: unknown };
    return { ...recordOf(events), ...(typeof id === 'string' && id.length <= LONGEST_ID && { id }) };
  }

  private async report(file: string, line: number, { status, handId, cause }: Outcome): Promise<void> {
    this.totals[status]++;
    this.progress.advance();
    if (status === 'refused') process.exitCode = 1;
    if (this.flags.json)
      await printLine(
        JSON.stringify({ status, id: handId ?? undefined, cause: cause ?? undefined, file, line }),
      );
    else if (cause) await printLine(`${fileLabel(file)}, line ${line}: ${cause}`);
  }
}
