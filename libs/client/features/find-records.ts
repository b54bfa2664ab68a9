export const MAX_RECORD_CHARACTERS = 1_000_000;

/** The text of one record, or why there is none. `line` is where it starts, from 1. */
type RecordText = { line: number; text: string } | { line: number; fault: string };

/** A record as parsed JSON, or why it is none. `line` is where it starts, from 1. */
export type FoundRecord = { line: number; json: unknown } | { line: number; fault: string };

/**
 * Yields the hand records in a text, broken ones included. The text may be one object, a list, or one object after
 * another.
 */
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

interface OpenRecord {
  line: number;
  /** The indentation of the record's first line. */
  indent: number;
  text: string;
  depth: number;
  inString: boolean;
  escaped: boolean;
  /** This is true while only blanks and commas have followed the record's last closing brace. */
  justClosed: boolean;
}

/** This also matches byte-order marks, which concatenated files have in the middle. */
const BLANK = /\s/;
const BETWEEN_RECORDS = /[\s,]/;
/** Matches the characters that can start a line inside a record that was printed without indentation. */
const CONTINUES_RECORD = /["\]},\d]/;

/**
 * Finds the records in text that arrives in pieces: one object, a list of them, or one after another.
 * JSON parsers give up at the first fault; this only finds boundaries, so it can go on after a broken record.
 */
export class RecordSplitter {
  private line = 1;
  private column = 0;
  /** The indentation of the current line, which is null until its first visible character. */
  private indent: number | null = null;
  private previous = '';
  /** The line of the `[` that the records are in. */
  private listLine: number | null = null;
  private sawRecordOutsideList = false;
  private open: OpenRecord | null = null;
  private found: RecordText[] = [];

  /** Returns the records that this piece of text completes. */
  push(piece: string): RecordText[] {
    for (const character of piece) {
      if (character === '\n' || character === '\r') this.endLine(character);
      else this.read(character);
      this.previous = character;
    }
    return this.found.splice(0);
  }

  end(): RecordText[] {
    if (this.open) this.close(this.open);
    else if (this.listLine !== null) {
      this.found.push({ line: this.listLine, fault: 'The list that starts here has no closing "]".' });
    }
    return this.found.splice(0);
  }

  private endLine(character: string): void {
    if (character === '\n' && this.previous === '\r') return;
    if (this.open?.depth === 0) this.close(this.open);
    if (this.open) {
      // No JSON string spans lines, so a missing quote affects only the rest of its line.
      this.open.inString = this.open.escaped = false;
      append(this.open, '\n');
    }
    this.line++;
    this.column = 0;
    this.indent = null;
  }

  private read(character: string): void {
    if (this.indent === null && !BLANK.test(character)) {
      this.indent = this.column;
      const cutShort = this.open && this.indent <= this.open.indent && !CONTINUES_RECORD.test(character);
      if (this.open && cutShort) this.close(this.open);
    }
    if (character !== '\uFEFF') this.column++;
    if (this.open) this.readInside(this.open, character);
    else this.readBetween(character);
  }

  private readBetween(character: string): void {
    if (BETWEEN_RECORDS.test(character)) return;
    if (character === '[' && this.listLine === null && !this.sawRecordOutsideList) {
      this.listLine = this.line;
    } else if (character === ']' && this.listLine !== null) {
      this.listLine = null;
    } else {
      this.sawRecordOutsideList ||= this.listLine === null;
      this.open = {
        line: this.line,
        indent: this.indent!,
        text: '',
        depth: 0,
        inString: false,
        escaped: false,
        justClosed: false,
      };
      this.readInside(this.open, character);
    }
  }

  private readInside(record: OpenRecord, character: string): void {
    if (record.depth === 0 && !record.inString && this.endsRecord(record, character)) {
      this.close(record);
      this.readBetween(character);
      return;
    }
    append(record, character);
    record.justClosed = character === '}' || (record.justClosed && BETWEEN_RECORDS.test(character));
    if (record.inString) {
      record.inString = record.escaped || character !== '"';
      record.escaped = !record.escaped && character === '\\';
    } else if (character === '"') {
      record.inString = true;
    } else if (character === '{' || character === '[') {
      record.depth++;
    } else if ((character === '}' || character === ']') && record.depth > 0) {
      record.depth--;
    }
  }

  /** Other text after a record stays with it, so that one broken line is one fault. */
  private endsRecord(record: OpenRecord, character: string): boolean {
    if (this.listLine !== null && (character === ',' || character === ']')) return true;
    return character === '{' && record.justClosed;
  }

  private close({ line, text }: OpenRecord): void {
    this.open = null;
    if (text.length > MAX_RECORD_CHARACTERS) {
      const limit = MAX_RECORD_CHARACTERS.toLocaleString('en');
      this.found.push({ line, fault: `The record is longer than the limit of ${limit} characters.` });
    } else {
      // A line copied out of a list keeps its comma.
      this.found.push({ line, text: text.trimEnd().replace(/,$/, '') });
    }
  }
}

/** The text stops growing just past the limit, so that no input can fill the memory. */
function append(record: OpenRecord, character: string): void {
  if (record.text.length <= MAX_RECORD_CHARACTERS) record.text += character;
}
