import { MAX_RECORD_CHARACTERS, RecordSplitter } from './find-records';

function split(pieces: Iterable<string>) {
  const splitter = new RecordSplitter();
  const found = [...[...pieces].flatMap((piece) => splitter.push(piece)), ...splitter.end()];
  return found.map((record) => `${record.line}: ${'text' in record ? record.text : record.fault}`);
}

describe('RecordSplitter', () => {
  it.each([
    ['nothing', ' \n', []],
    ['an empty list', '[]', []],
    ['lines with a BOM, CRLF and blanks', '\uFEFF{"a":1}\r\n\r\n{"b":2},\r\n', ['1: {"a":1}', '3: {"b":2}']],
    ['a list on one line', '[{"a":[1,2]},7, {"b":"],"}]', ['1: {"a":[1,2]}', '1: 7', '1: {"b":"],"}']],
    ['a printed list', '[\n {\n  "a": 1\n },\n {}\n]', ['2: {\n  "a": 1\n }', '5: {}']],
    ['lists that were joined', '[{}]\n[{}]', ['1: {}', '2: {}']],
    ['printed objects in a row', '{\n"a": 1\n}\n{\n}', ['1: {\n"a": 1\n}', '4: {\n}']],
    ['objects in a row on one line', '{"a":1} {"b":2}{}', ['1: {"a":1}', '1: {"b":2}', '1: {}']],
    ['escapes', String.raw`{"a":"\"}\\"}` + '\n{}', [String.raw`1: {"a":"\"}\\"}`, '2: {}']],
    ['lines cut short', '{"a":"x\n{"a":[\noops\n{}', ['1: {"a":"x', '2: {"a":[', '3: oops', '4: {}']],
    ['a line with a brace too many', '{"a":1}}, "b":2}\n{}', ['1: {"a":1}}, "b":2}', '2: {}']],
    ['a list among lines', '{}\n[1,2]\n{}', ['1: {}', '2: [1,2]', '3: {}']],
    ['a broken item in a list', '[\n {"a":\n {}\n]', ['2: {"a":', '3: {}']],
    ['a list cut short', '[{},\n', ['1: {}', '1: The list that starts here has no closing "]".']],
  ])('splits %s, however the text arrives', (_, text, expected) => {
    expect(split([text])).toEqual(expected);
    expect(split(text)).toEqual(expected);
  });

  it('reports a record over the limit and goes on', () => {
    expect(split([`{"a":"${'x'.repeat(MAX_RECORD_CHARACTERS)}"}\n{}`])).toEqual([
      '1: The record is longer than the limit of 1,000,000 characters.',
      '2: {}',
    ]);
  });
});
