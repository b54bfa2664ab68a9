import { RecordSplitter, type RecordText } from './record-splitter';

/** A record as parsed JSON, or why it is none. `line` is where it starts, from 1. */
export type FoundRecord = { line: number; json: unknown } | { line: number; fault: string };

/** The hand records in a text, the broken ones too: one object, a list of them, or one after another. */
export async function* findRecords(
  pieces: AsyncIterable<string> | Iterable<string>,
): AsyncGenerator<FoundRecord> {
  const splitter = new RecordSplitter();
  for await (const piece of pieces) yield* splitter.push(piece).map(parse);
  yield* splitter.end().map(parse);
}

function parse(found: RecordText): FoundRecord {
  if ('fault' in found) return found;
  try {
    return { line: found.line, json: JSON.parse(found.text) };
  } catch (error) {
    // The parser quotes the input, which may hold line breaks and terminal controls.
    const cause = (error as SyntaxError).message.replace(/[\p{Cc}\s]+/gu, ' ');
    return { line: found.line, fault: `The record is not valid JSON in UTF-8: ${cause}.` };
  }
}
