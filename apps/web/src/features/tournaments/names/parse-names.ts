import { type Line, linesOf, tidy, withoutListMark } from './cells';
import { isHeading, isLabel, nameColumnsIn } from './headings';

/** The ways to read a line of several cells, where no titles say what they are. */
export const READINGS = ['firstNameFirst', 'surnameFirst', 'separate', 'firstCell'] as const;

export type Reading = (typeof READINGS)[number];

/** What a line was taken for. A line with several people or pairs gives several of these. */
export interface Found {
  line: string;
  /** One name, the two of a pair, or none if the line has no letters. */
  names: string[];
  /** The line seems to be a heading, so its names count only if the organiser says so. */
  isHeading: boolean;
  /** The other words of the line, which were not taken for names. */
  ignored: string[];
}

export interface ParsedNames {
  found: Found[];
  /** How lines of several cells were read, and the first of them. It is null if there was nothing to guess. */
  guess: { reading: Reading; example: string[] } | null;
}

interface Options {
  /** Whether two names on a line are a pair. */
  hasPairs: boolean;
  reading?: Reading;
}

interface Row {
  line: Line;
  isHeading: boolean;
  /** The cells that may hold names. */
  cells: string[];
  /** Whether each of the cells is known to hold whole names. */
  isCertain: boolean;
  ignored: string[];
}

const JOINER = / ?[&+/] ?| (?:und|and|u\.) /iu;
const NO_NAME = /@|^(x|ja|nein|yes|no|bezahlt|offen|paid|true|false|wahr|falsch|\d[\d.,]* ?(eur|euro))$/iu;

function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text);
}

function trimmed(text: string): string {
  return tidy(withoutListMark(text).replace(/•|[\s,;:*_–—-]+$/gu, ''));
}

/** Splits "Paar 1: Anna & Bert" and "Hans: kommt später" into the names and the rest. */
function splitAtColon(text: string): [names: string, rest?: string] {
  const [, before, after] = /^(.*\S): +(.*\p{L}.*)$/u.exec(withoutListMark(text)) ?? [];
  if (before === undefined || after === undefined) return [text];
  return isLabel(before) || after.includes(',') ? [after, before] : [before, after];
}

/** "Müller, Hans & Maier, Anna" is one cell with two names. */
function isPairOfInvertedNames(text: string): boolean {
  const parts = text.split(JOINER);
  return parts.length > 1 && parts.every((part) => part.split(',').length === 2);
}

function freeRow(line: Line, index: number, lines: Line[]): Row {
  const isSentence = line.separator === ',' && !line.text.includes('"');
  const [text, rest] = isSentence ? splitAtColon(line.text) : [line.text];
  const split = !isSentence ? line.cells : isPairOfInvertedNames(text) ? [text] : text.split(',');
  const worded = split.filter(hasLetters).map(tidy);
  const cells = worded
    .filter((cell) => !NO_NAME.test(cell))
    .map(trimmed)
    .filter(hasLetters);
  const ignored = [...(rest ? [rest] : []), ...worded.filter((cell) => NO_NAME.test(cell))];
  return { line, isHeading: isHeading(line, index, lines), cells, isCertain: cells.length < 2, ignored };
}

function titledRow(line: Line, columns: number[][]): Row {
  const cells = columns.map((person) => trimmed(person.map((column) => line.cells[column] ?? '').join(' ')));
  const ignored = line.cells.filter((cell, column) => hasLetters(cell) && !columns.flat().includes(column));
  return { line, isHeading: false, cells: cells.filter(hasLetters), isCertain: true, ignored };
}

function rowsOf(lines: Line[]): Row[] {
  let titles: { separator: string; columns: number[][] } | undefined;
  return lines.map((line, index) => {
    const columns = line.isListed ? null : nameColumnsIn(line);
    if (columns) {
      titles = { separator: line.separator, columns };
      return { ...freeRow(line, index, lines), isHeading: true, isCertain: true };
    }
    const isUnderTitles = titles?.separator === line.separator && line.cells.length > 1;
    return isUnderTitles ? titledRow(line, titles!.columns) : freeRow(line, index, lines);
  });
}

function likelyReadingOf({ line, cells }: Row, hasPairs: boolean): Reading {
  const isWholeName = cells.map((cell) => cell.includes(' '));
  const hasCommas = line.separator === ',' && line.text.includes(', ');
  if (isWholeName.every(Boolean) || (hasCommas && (cells.length > 2 || JOINER.test(cells[1]!))))
    return 'separate';
  if (hasCommas) return 'surnameFirst';
  if (isWholeName[0]) return 'firstCell';
  return hasPairs && cells.length === 2 ? 'separate' : 'firstNameFirst';
}

/** One reading holds for the whole list, since "Hans Peter, Müller" alone would mislead. */
function commonest(readings: Reading[]): Reading {
  const count = (reading: Reading): number => readings.filter((each) => each === reading).length;
  return READINGS.toSorted((one, other) => count(other) - count(one))[0]!;
}

/** Returns the whole names in a line's cells, and the cells that are left over. */
function readCells(cells: string[], reading: Reading, hasPairs: boolean): [string[], string[]] {
  if (reading === 'separate') return [cells, []];
  if (reading === 'firstCell') return [cells.slice(0, 1), cells.slice(1)];
  const people = hasPairs && cells.length >= 4 ? [cells.slice(0, 2), cells.slice(2, 4)] : [cells.slice(0, 2)];
  const names = people.map((parts) => (reading === 'surnameFirst' ? parts.toReversed() : parts).join(' '));
  return [names, cells.slice(2 * people.length)];
}

/** A dash joins two names of the same form, as in "Hans Maier - Anna Kurz", but not a name and a remark or a town. */
function isDashedPair(parts: string[]): boolean {
  const [one, other] = parts.map((part) => part.split(' '));
  return (
    parts.length === 2 &&
    one!.length === other!.length &&
    [...one!, ...other!].every((word) => /^\p{Lu}/u.test(word))
  );
}

function namesIn(cell: string, hasPairs: boolean): string[] {
  const dashed = cell.split(/ [–—-] /u);
  return (hasPairs && isDashedPair(dashed) ? dashed : cell.split(JOINER)).map((name) =>
    trimmed(name.replace(/^([^,]+),([^,]+)$/, '$2 $1')),
  );
}

function foundIn(row: Row, reading: Reading, hasPairs: boolean): Found[] {
  const [cells, leftOver] = row.isCertain ? [row.cells, []] : readCells(row.cells, reading, hasPairs);
  const line = row.line.text;
  const groups = cells.map((cell) => namesIn(cell, hasPairs).filter(hasLetters));
  const everybody = groups.flat();
  const entries = (everybody.length === 2 ? [everybody] : groups).flatMap((group) =>
    hasPairs && group.length === 2 ? [group] : group.map((name) => [name]),
  );
  const companions = cells.flatMap((cell) => cell.match(/\+ ?\d\b/g) ?? []);
  const ignored = [...row.ignored, ...leftOver, ...companions];
  if (entries.length === 0) return [{ line, names: [], isHeading: row.isHeading, ignored: [] }];
  return entries.map((names, index) => ({
    line,
    names,
    isHeading: row.isHeading,
    ignored: index === 0 ? ignored : [],
  }));
}

/** Reads the names in a list from a spreadsheet or a message. Every line that is not empty is accounted for. */
export function parseNames(pasted: string, { hasPairs, reading: chosen }: Options): ParsedNames {
  const rows = rowsOf(linesOf(pasted));
  const ambiguous = rows.filter((row) => !row.isCertain && !row.isHeading);
  const reading = chosen ?? commonest(ambiguous.map((row) => likelyReadingOf(row, hasPairs)));
  return {
    found: rows.flatMap((row) =>
      row.isHeading && row.cells.length > 1
        ? [{ line: row.line.text, names: [row.cells.join(' ')], isHeading: true, ignored: [] }]
        : foundIn(row, reading, hasPairs),
    ),
    guess: ambiguous[0] ? { reading, example: ambiguous[0].cells } : null,
  };
}
