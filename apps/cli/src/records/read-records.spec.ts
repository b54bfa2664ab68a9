import { readRecords } from './read-records';

async function linesRead(limits: { records: number; characters: number }) {
  const lines: number[] = [];
  try {
    for await (const { line } of readRecords('test/fixtures/conformance/cases.jsonl', limits))
      lines.push(line);
    return { lines };
  } catch (error) {
    return { lines, message: (error as Error).message };
  }
}

it('stops at a limit on records or characters, and says so', async () => {
  expect(await linesRead({ records: 2, characters: Infinity })).toEqual({
    lines: [1, 2],
    message: expect.stringMatching(/more than 2 records .* split it/),
  });
  expect((await linesRead({ records: Infinity, characters: 1000 })).message).toMatch(
    /more than 1,000 characters/,
  );
});
