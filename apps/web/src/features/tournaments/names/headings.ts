// Tells the lines and columns of a list that hold no names.
import { type Line, withoutListMark } from './cells';

const COLUMN_TITLES = {
  firstName: /^(vorname|rufname|first ?name|given name|forename)n?$/,
  surname: /^(nachname|familienname|zuname|last ?name|surname|family name)n?$/,
  name: /^(name[ns]?|full name|(mit)?spieler(in|name)?|teilnehmer(in)?|mitglied|players?|participants?|members?|partner(in)?)$/,
  pair: /^(paar|pair|team|mannschaft)$/,
};
const HEADING_WORD =
  /\b(teilnehmer|anmeld|angemeldet|zusagen|mitspieler|mitglieder|dabei\b|hallo\b|hello\b|participants|players|entries|entrants|sign.?up)|(liste|turnier|tournament)\b/iu;
const NEVER_IN_A_NAME =
  /gaigel\b|[!?]$|^(viele |liebe )?gr(u|ü)(ß|ss)e?(\s|,|$)|^(lg|vg|mfg|danke|thanks|regards)\b/iu;
const YEAR = /\b(19|20)\d\d\b/;
const LABEL = /\d|\b(paare?|pairs?|team|tisch|table|spieler|player|name[ns]?|neu|new)\b/iu;

type Column = keyof typeof COLUMN_TITLES;

function columnOf(title: string): Column | undefined {
  const word = title
    .toLowerCase()
    .replace(/[\d.:#()]| [ab]$/g, '')
    .trim();
  return (Object.keys(COLUMN_TITLES) as Column[]).find((column) => COLUMN_TITLES[column].test(word));
}

/** If the line holds the titles of columns, this returns the columns of each person's name, first name first. */
export function nameColumnsIn({ cells }: Line): number[][] | null {
  const titles = cells.map(columnOf);
  const all = (column: Column): number[] => [...titles.keys()].filter((index) => titles[index] === column);
  const [firstNames, names] = [all('firstName'), all('name')];
  // Beside "Vorname", "Name" is the surname.
  const surnames = all('surname').length > 0 ? all('surname') : names.splice(0, firstNames.length);
  const split = Array.from({ length: Math.max(firstNames.length, surnames.length) }, (_, person) =>
    [firstNames[person], surnames[person]].filter((index) => index !== undefined),
  );
  const people = [...split, ...names.map((index) => [index])];
  const columns = people.length > 0 ? people : all('pair').map((index) => [index]);
  return columns.length > 0 && cells.length > 1 ? columns : null;
}

/** Whether the words before a colon introduce names, as in "Paar 1: Anna & Bert". */
export function isLabel(text: string): boolean {
  return LABEL.test(text) || HEADING_WORD.test(text);
}

export function isHeading(line: Line, index: number, lines: Line[]): boolean {
  const text = withoutListMark(line.text).replace(/[\s•*_]+$/u, '');
  const isNumbered = /^\W*\d/.test(line.text);
  if (line.cells.filter((cell) => /\p{L}/u.test(cell)).length > 1 && line.separator !== ',') return false;
  if (/: +\p{L}/u.test(text) && !line.text.endsWith(':'))
    return /gaigel\b[^:]*$/i.test(text) || /^(datum|ort|beginn|date|place):/i.test(text);
  if (columnOf(text) !== undefined || (!isNumbered && text.endsWith(':'))) return true;
  if (isNumbered) return /gaigel\b/i.test(text);
  if (index === 0 && line.cells.length === 1 && YEAR.test(text)) return true;
  const listed = lines.filter(({ isListed }) => isListed);
  const precedesList = listed.length > Math.max(1, index) && index < lines.indexOf(listed[0]!);
  return precedesList || HEADING_WORD.test(text) || (line.cells.length === 1 && NEVER_IN_A_NAME.test(text));
}
