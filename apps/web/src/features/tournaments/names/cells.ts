// Takes pasted text apart into lines and cells, before anything in it is taken for a name.

/** Matches the byte order mark, soft hyphens, and the marks that messengers put around a name. */
const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
const PICTURES = /[\p{Extended_Pictographic}\p{Emoji_Modifier}][\ufe0f\u200d]*|\d\ufe0f?\u20e3/gu;
const QUOTED_CELL = /(?<=^|[\t;,]) *"((?:[^"]|"")*)" *(?=[\t;,]|$)/gm;
const LIST_MARK = /^[\s•·◦▪*>✓☐–—-]*(?:(?:(?:nr|no)\.? *|[#([])?\d{1,3}(?!\d)[.):\]]*[\s–—-]*|\[[ x]?\])?/iu;

export interface Line {
  text: string;
  /** Whether the line begins with a number or a bullet. */
  isListed: boolean;
  /** The sign between the cells. A line without any has one cell. */
  separator: '\t' | ';' | ',';
  cells: string[];
}

export function tidy(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function withoutListMark(text: string): string {
  return text.replace(LIST_MARK, '');
}

function cellsOf(line: string, separator: Line['separator']): string[] {
  const cell = new RegExp(`${separator}(?: *"((?:[^"]|"")*)" *(?=${separator}|$)|([^${separator}]*))`, 'g');
  return Array.from((separator + line).matchAll(cell), ([, quoted, plain]) =>
    tidy(quoted?.replaceAll('""', '"') ?? plain!),
  );
}

/** A message may have its whole list on one line, as in "1. Hans 2. Anna". */
function itemsOf(line: string): string[] {
  const items = line.split(/ +(?=\d{1,3}[.)] *\p{L})/u);
  const numbers = items.map((item) => parseInt(item));
  return numbers.every((number, index) => number === numbers[0]! + index) ? items : [line];
}

/** Leaves out empty lines, and those that hold nothing but separators. */
export function linesOf(pasted: string): Line[] {
  return pasted
    .replace(INVISIBLE, '')
    .replace(PICTURES, '•')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', ' '))
    .normalize('NFC')
    .split('\n')
    .flatMap(itemsOf)
    .filter((line) => /[^\s;,"]/u.test(line))
    .map((line) => {
      const unquoted = line.replace(QUOTED_CELL, '');
      const separator = (['\t', ';'] as const).find((sign) => unquoted.includes(sign)) ?? ',';
      const text = tidy(line);
      return { text, isListed: withoutListMark(text) !== text, separator, cells: cellsOf(line, separator) };
    });
}
