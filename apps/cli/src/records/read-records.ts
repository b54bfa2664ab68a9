import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { findRecords, type FoundRecord } from '@gaigel/client';
import { type ParsedHandRecord, parseHandRecord } from '@gaigel/rules';

export const STANDARD_INPUT = '-';

export interface FileRecord {
  /** Where the record starts, from 1. */
  line: number;
  /** As parsed, with the keys that a hand record ignores; undefined if it is not JSON. */
  json: unknown;
  record: ParsedHandRecord;
}

interface FileLimits {
  records: number;
  characters: number;
}

export class UnreadableFileError extends Error {}

export function fileLabel(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : file;
}

/** Streams a file's records, the bad ones too. Throws only `UnreadableFileError`. */
export async function* readRecords(
  file: string,
  most: FileLimits = { records: Infinity, characters: Infinity },
): AsyncGenerator<FileRecord> {
  for await (const found of findRecordsInFile(file, most)) {
    const { line } = found;
    yield 'fault' in found
      ? { line, json: undefined, record: { ok: false, message: found.fault } }
      : { line, json: found.json, record: parseHandRecord(found.json) };
  }
}

/** The same, as plain JSON. */
export async function* findRecordsInFile(file: string, most: FileLimits): AsyncGenerator<FoundRecord> {
  let records = 0;
  for await (const found of findRecords(readTextUpTo(file, most.characters))) {
    if (++records > most.records) throw tooLarge(file, most.records, 'records');
    yield found;
  }
}

async function* readTextUpTo(file: string, mostCharacters: number): AsyncGenerator<string> {
  let characters = 0;
  for await (const piece of readText(file)) {
    characters += piece.length;
    if (characters > mostCharacters) throw tooLarge(file, mostCharacters, 'characters');
    yield piece;
  }
}

function tooLarge(file: string, limit: number, unit: string): UnreadableFileError {
  return new UnreadableFileError(
    `There are more than ${limit.toLocaleString('en')} ${unit} in ${fileLabel(file)}. The rest was not read; split it.`,
  );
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
