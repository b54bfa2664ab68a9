import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { findRecords, type FoundRecord, MAX_RECORD_CHARACTERS } from '@gaigel/client';
import { type ParsedHandRecord, parseHandRecord } from '@gaigel/rules';
import { reportFailure } from '../failure';

const STANDARD_INPUT = '-';

/**
 * The limits leave room for the export of a large archive. Files are streamed, so they bound time rather than
 * memory.
 */
const FILE_LIMITS = { records: 5_000_000, characters: 20_000_000_000 };

export const FILES_HELP = `A file is UTF-8 and holds one record, a list of records, or one record per line.
It may have up to ${written(FILE_LIMITS.records)} records and ${written(FILE_LIMITS.characters)} characters,
and one record up to ${written(MAX_RECORD_CHARACTERS)} characters.`;

export interface FileRecord {
  /** The line on which the record starts, counted from 1. */
  line: number;
  /** The parsed JSON, including the keys that a hand record ignores; undefined if the text is not JSON. */
  json: unknown;
  record: ParsedHandRecord;
}

export class UnreadableFileError extends Error {}

export function fileLabel(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : file;
}

/** Streams a file's records, the bad ones too. Throws only `UnreadableFileError`. */
export async function* readRecords(file: string, limits = FILE_LIMITS): AsyncGenerator<FileRecord> {
  for await (const found of findRecordsInFile(file, limits)) {
    const { line } = found;
    yield 'fault' in found
      ? { line, json: undefined, record: { ok: false, message: found.fault } }
      : { line, json: found.json, record: parseHandRecord(found.json) };
  }
}

/** Works like `readRecords`, but yields the records as plain JSON. */
export async function* findRecordsInFile(file: string, limits = FILE_LIMITS): AsyncGenerator<FoundRecord> {
  let records = 0;
  for await (const found of findRecords(readTextUpTo(file, limits.characters))) {
    if (++records > limits.records) throw tooLarge(file, limits.records, 'records');
    yield found;
  }
}

async function* readTextUpTo(file: string, maxCharacters: number): AsyncGenerator<string> {
  let characters = 0;
  for await (const piece of readText(file)) {
    characters += piece.length;
    if (characters > maxCharacters) throw tooLarge(file, maxCharacters, 'characters');
    yield piece;
  }
}

function tooLarge(file: string, limit: number, unit: string): UnreadableFileError {
  return new UnreadableFileError(
    `There are more than ${written(limit)} ${unit} in ${fileLabel(file)}. The rest was not read; split it.`,
  );
}

function written(count: number): string {
  return count.toLocaleString('en');
}

async function* readText(file: string): AsyncGenerator<string> {
  try {
    const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
    yield* stream.setEncoding('utf8') as AsyncIterable<string>;
  } catch (error) {
    const { errno, message } = error as NodeJS.ErrnoException;
    const cause = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
    throw new UnreadableFileError(`Cannot read ${fileLabel(file)}: ${cause}.`, { cause: error });
  }
}

/**
 * `work` returns the number of records that it found. An empty or unreadable file is reported, and does not
 * stop the others.
 */
export async function forEachFile(files: string[], work: (file: string) => Promise<number>): Promise<void> {
  for (const file of files) {
    try {
      if ((await work(file)) === 0) process.stderr.write(`There is no record in ${fileLabel(file)}.\n`);
    } catch (error) {
      if (!(error instanceof UnreadableFileError)) throw error;
      reportFailure(error);
    }
  }
}
