import { checkNames, requestOf } from './check-names';
import { parseNames, type Reading } from './parse-names';

/** Writes a pair with "&", a line that is left out in brackets, and ignored words in braces. */
function read(text: string, hasPairs = false, reading?: Reading) {
  return parseNames(text, { hasPairs, reading }).found.map(({ line, names, isHeading, ignored }) =>
    isHeading || names.length === 0
      ? `[${line}]`
      : names.join(' & ') + ignored.map((words) => ` {${words}}`).join(''),
  );
}

const BOTH = ['Hans Müller', 'Anna Maier'];

it.each<[string, string, string[]]>([
  ['nothing', ' \n\t\n;;\n', []],
  ['plain lines', 'Hans Müller\nAnna Maier', BOTH],
  ['CRLF, a BOM and odd spaces', '\ufeffHans\u00a0Müller \r\n\r\n\u200e Anna  Maier\u202c\r\n', BOTH],
  ['a decomposed umlaut', 'Hans Mu\u0308ller\rAnna Maier', BOTH],
  [
    'numbering',
    '1. Al\n2) Bo\n3 Cy\n(4) Di\n5.) Ed\n6 - Flo\n#7 Gus\n8.Hal\nNr. 9: Ida\n10.\tJo',
    ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo'],
  ],
  ['numbering on one line', '1. Al 2. Bo, 3) Cy\n4. Di 2. Vorstand', ['Al', 'Bo', 'Cy', 'Di 2. Vorstand']],
  ['bullets and emoji', '- Al\n• Bo\n* Cy\n– Di\n✅ Ed 👍🏼\n1️⃣ Flo', ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo']],
  ['trailing signs', '1. Hans Müller:\n2. Anna Maier,\n3. Karl B.', [...BOTH, 'Karl B.']],
  ['a heading with a colon', 'Heute Abend:\nHans Müller\nAnna Maier', ['[Heute Abend:]', ...BOTH]],
  ['a heading by its words', 'Teilnehmerliste\nHans Müller\nAnna Maier', ['[Teilnehmerliste]', ...BOTH]],
  [
    'a heading above numbers',
    'Sportfreunde\n1. Hans Müller\n2. Anna Maier\nKarl',
    ['[Sportfreunde]', ...BOTH, 'Karl'],
  ],
  [
    'a date, and a year beside a name',
    'Freitag 8.1.2027\nHans Müller (1954)',
    ['[Freitag 8.1.2027]', 'Hans Müller (1954)'],
  ],
  ['a numbered title', '12. Preisgaigel\nHans Müller\nAnna Maier', ['[12. Preisgaigel]', ...BOTH]],
  [
    'a greeting and a farewell',
    'Hallo Otto,\nHans Müller\nAnna Maier\nGruß Karl',
    ['[Hallo Otto,]', ...BOTH, '[Gruß Karl]'],
  ],
  [
    'lines without letters',
    '1. Hans Müller\n-----\n2. Anna Maier\n3.',
    ['Hans Müller', '[-----]', 'Anna Maier', '[3.]'],
  ],
  [
    'surnames that are also words',
    'Gary Player\nFranz List\nUte Spieler\nNorbert Nr',
    ['Gary Player', 'Franz List', 'Ute Spieler', 'Norbert Nr'],
  ],
  [
    'signs within a name',
    'Hans-Jörg O\'Neill\nKarl "Kalle" Roth\nAndrea Sandmund',
    ["Hans-Jörg O'Neill", 'Karl "Kalle" Roth', 'Andrea Sandmund'],
  ],
  ['a sentence', 'Dabei sind: Anna, Bert und Cleo', ['Anna {Dabei sind}', 'Bert', 'Cleo']],
  ['a remark', 'Hans Müller: kommt später\nAnna Maier +1', ['Hans Müller {kommt später}', 'Anna Maier {+1}']],
  ['surname, first name', 'Müller, Hans\nMaier, Anna\nvon Au, Eva', [...BOTH, 'Eva von Au']],
  ['whole names with commas', 'Hans Müller, Anna Maier', BOTH],
  ['one titled column', 'Name\nHans Müller\nAnna Maier', ['[Name]', ...BOTH]],
  [
    'titled columns',
    'Nr.\tVorname\tNachname\n1\tHans\tMüller\n2\tAnna\tMaier\n3\t\t',
    ['[Nr. Vorname Nachname]', ...BOTH, '[3]'],
  ],
  [
    '"Name" beside "Vorname"',
    'Name;Vorname;Ort\nMüller;Hans;Baach\nMaier;Anna;',
    ['[Name;Vorname;Ort]', 'Hans Müller {Baach}', 'Anna Maier'],
  ],
  [
    'an empty first column',
    '\tLast name\tFirst name\n\tMüller\tHans\nx\tMaier\tAnna',
    ['[Last name First name]', 'Hans Müller', 'Anna Maier {x}'],
  ],
  [
    'quoted cells',
    'No,Name\n1,"Müller, Hans"\n2,"Anna\nMaier"\n3,"Karl ""Kalle"" Roth"',
    ['[No,Name]', ...BOTH, 'Karl "Kalle" Roth'],
  ],
  ['a quoted cell alone', '"Müller, Hans"\n"Anna Maier"', BOTH],
  [
    'columns without titles',
    '1\tHans\tMüller\n2\tAnna\tMaier\n3\tEva Maria\tRoth',
    [...BOTH, 'Eva Maria Roth'],
  ],
  ['CSV without titles', 'Hans,Müller,12\nAnna,Maier,7', BOTH],
  [
    'further columns',
    'Hans Müller\tBaach\t0171 2345\th@example.org\nAnna Maier\tHöfen\t\tja',
    ['Hans Müller {h@example.org} {Baach}', 'Anna Maier {ja} {Höfen}'],
  ],
  ['two names to a line, where nobody enters as a pair', 'Hans Müller & Anna Maier', BOTH],
])('reads %s', (_, text, expected) => {
  expect(read(text)).toEqual(expected);
});

it.each([
  'Hans Müller & Anna Maier',
  '1. Hans Müller+Anna Maier',
  'Hans Müller / Anna Maier',
  'Hans Müller und Anna Maier',
  'Hans Müller u. Anna Maier',
  '- Hans Müller and Anna Maier',
  '1\tHans Müller\tAnna Maier',
  'Hans Müller; Anna Maier',
  'Hans Müller, Anna Maier',
  'Müller, Hans & Maier, Anna',
  '"Müller, Hans";"Maier, Anna"',
  'Hans\tMüller\tAnna\tMaier',
])('reads %j as a pair', (text) => {
  expect(read(text, true)).toEqual([BOTH.join(' & ')]);
});

it.each<[string, string[]]>([
  ['Al\tBo\nCy\tDi\nEd', ['Al & Bo', 'Cy & Di', 'Ed']],
  ['Paar 1: Al & Bo\nPaar 2: Cy & ?', ['Al & Bo {Paar 1}', 'Cy {Paar 2}']],
  ['Al & Bo, Cy & Di', ['Al & Bo', 'Cy & Di']],
  ['Al & Bo & Cy', ['Al', 'Bo', 'Cy']],
  [
    'Team\tSpieler 1\tSpieler 2\nAsse\tAl\tBo\n\tCy\t',
    ['[Team Spieler 1 Spieler 2]', 'Al & Bo {Asse}', 'Cy'],
  ],
  ['Vorname;Name\nHans;Müller', ['[Vorname;Name]', 'Hans Müller']],
])('finds the pairs in %j', (text, expected) => {
  expect(read(text, true)).toEqual(expected);
});

it.each<[Reading, string[]]>([
  ['firstNameFirst', ['Otto Frank']],
  ['surnameFirst', ['Frank Otto']],
  ['separate', ['Otto', 'Frank']],
  ['firstCell', ['Otto {Frank}']],
])('can be told to read cells as %s', (reading, expected) => {
  expect(read('Otto\tFrank', false, reading)).toEqual(expected);
});

it('says when it has guessed', () => {
  const guessOf = (text: string) => parseNames(text, { hasPairs: false }).guess;
  expect(guessOf('Otto, Frank')).toEqual({ reading: 'surnameFirst', example: ['Otto', 'Frank'] });
  expect(guessOf('Vorname,Name\nOtto,Frank')).toBeNull();
  expect(guessOf('1\tOtto Frank')).toBeNull();
});

describe('the check before entering', () => {
  const { found } = parseNames(`Heute:\nAl\nBo & Cy\nal\nDi\n${'x'.repeat(41)}\n${'é'.repeat(40)}`, {
    hasPairs: true,
  });

  it('leaves out headings and those who are entered, and points out the rest', () => {
    expect(checkNames(found, ['DI (47)'], {}).map(({ isTaken, remarks }) => [isTaken, ...remarks])).toEqual([
      [false, 'heading'],
      [true, 'twice'],
      [true],
      [true, 'twice'],
      [false, 'entered'],
      [true, 'tooLong'],
      [true],
    ]);
  });

  it('follows the organiser, and sends the pairs first', () => {
    const keys = checkNames(found, [], {}).map(({ key }) => key);
    const overruled = Object.fromEntries(
      [true, true, true, false, true, false, false].map((is, index) => [keys[index], is]),
    );
    const checked = checkNames(found, ['Di'], overruled);
    expect(checked.flatMap(({ remarks }) => remarks)).toEqual(['heading', 'entered']);
    expect(requestOf(checked, false)).toEqual({ names: ['Bo', 'Cy', 'Heute', 'Al', 'Di'], pairCount: 1 });
    expect(requestOf(checked, true).pairCount).toBe(2);
  });
});

it('takes a dash between two names for a pair, and not one before a remark or in a name', () => {
  const lines = ['Hans Maier - Anna Kurz', 'Al – Bo', 'Karl Lang - Höfen', 'Cy - zahlt', 'Hans-Peter'];
  expect(read(lines.join('\n'), true)).toEqual(['Hans Maier & Anna Kurz', 'Al & Bo', ...lines.slice(2)]);
});
