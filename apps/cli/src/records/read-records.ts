import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { type ParsedHandRecord, parseHandRecord } from '@gaigel/rules';
import { RecordSplitter, type RecordText } from './record-splitter';

export const STANDARD_INPUT = '-';

export interface FileRecord {
  /** Where the record starts, from 1. */
  line: number;
  /** As parsed, with the keys that a hand record ignores; undefined if it is not JSON. */
  json: unknown;
  record: ParsedHandRecord;
}

export class UnreadableFileError extends Error {}

export function fileLabel(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : file;
}

/** Streams a file's records, the bad ones too. Throws only `UnreadableFileError`. */
export async function* readRecords(
  file: string,
  most = { records: Infinity, characters: Infinity },
): AsyncGenerator<FileRecord> {
  let records = 0;
  for await (const found of splitRecords(file, most.characters)) {
    if (++records > most.records) throw tooLarge(file, most.records, 'records');
    yield parseRecordText(found);
  }
}

async function* splitRecords(file: string, mostCharacters: number): AsyncGenerator<RecordText> {
  const splitter = new RecordSplitter();
  let characters = 0;
  for await (const piece of readText(file)) {
    characters += piece.length;
    if (characters > mostCharacters) throw tooLarge(file, mostCharacters, 'characters');
    yield* splitter.push(piece);
  }
  yield* splitter.end();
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

function parseRecordText(found: RecordText): FileRecord {
  const { line } = found;
  if ('fault' in found) return { line, json: undefined, record: { ok: false, message: found.fault } };
  let json: unknown;
  try {
    json = JSON.parse(found.text);
  } catch (error) {
    // The parser quotes the input, which may hold line breaks and terminal controls.
    const cause = (error as SyntaxError).message.replace(/[\p{Cc}\s]+/gu, ' ');
    return { line, json, record: { ok: false, message: `The record is not valid JSON in UTF-8: ${cause}.` } };
  }
  return { line, json, record: parseHandRecord(json) };
}
