export const MAX_RECORD_CHARACTERS = 1_000_000;

/** The text of one record, or why there is none. `line` is where it starts, from 1. */
export type RecordText = { line: number; text: string } | { line: number; fault: string };

interface OpenRecord {
  line: number;
  /** The indentation of its first line. */
  indent: number;
  text: string;
  depth: number;
  inString: boolean;
  escaped: boolean;
  /** Only blanks and commas have followed its last closing brace. */
  justClosed: boolean;
}

/** Byte-order marks too: files that were joined have them in the middle. */
const BLANK = /\s/;
const BETWEEN_RECORDS = /[\s,]/;
/** How a line can start inside a record that was printed without indentation. */
const CONTINUES_RECORD = /["\]},\d]/;

/**
 * Finds the records in text that arrives in pieces: one object, a list of them, or one after another.
 * JSON parsers give up at the first fault; this only finds boundaries, so it can go on after a broken record.
 */
export class RecordSplitter {
  private line = 1;
  private column = 0;
  /** Of the current line; null until its first visible character. */
  private indent: number | null = null;
  private previous = '';
  /** The line of the `[` that the records are in. */
  private listLine: number | null = null;
  private sawRecordOutsideList = false;
  private open: OpenRecord | null = null;
  private found: RecordText[] = [];

  /** The records that this piece completes. */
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
      // No JSON string spans lines, so a lost quote does harm only this far.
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

/** Stops just past the limit, so that no input can fill the memory. */
function append(record: OpenRecord, character: string): void {
  if (record.text.length <= MAX_RECORD_CHARACTERS) record.text += character;
}
