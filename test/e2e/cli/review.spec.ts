import { readVectors, VECTOR_FILES } from '../../support/rules/vectors';
import { runGaigel } from '../../support/gaigel';

const vectors = VECTOR_FILES.flatMap(readVectors);
const caught = vectors.find(({ expect }) => expect.result?.reason === 'uebergaigelt');
const unfinished = vectors.find(({ expect }) => expect.result === null);
const illegal = vectors.find(({ expect }) => 'illegalMove' in expect);

const review = (records: unknown[], ...flags: string[]) =>
  runGaigel(['review', '--samples', '20', ...flags, '-'], {
    input: records.map((record) => JSON.stringify(record)).join('\n'),
  });

it('tells the chances, the mistakes, what was missed and each accuracy', async () => {
  const { code, stdout, stderr } = await review([caught]);
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout.match(/^ *\d+ +\d+% +\d+%.* Seat \d: /gm)).toHaveLength(caught.moves.length);
  expect(stdout).toMatch(
    /\?\?\n +This blunder cost 100\.0 ± 0\.0 percentage points\.\n +It missed the Aus.*\n +100% .*\(better\)/,
  );
  expect(stdout).toMatch(/Missed: seat \d could call Aus here\./);
  expect(stdout).toMatch(/^Seat 0: accuracy \d+% in \d+ decisions?; \d+ blunders?, /m);
});

it("names a seat's costliest decision and its reason, in a hand and over the hands of a match", async () => {
  const short = vectors.find(({ expect, moves }) => expect.result && moves.length === 3);
  const ofMatch = (record: object) => ({ ...record, matchId: 'm' });
  const { stdout } = await review([short, ofMatch(caught), ofMatch(caught)]);
  const [hands, match] = stdout.split('== The match in the lines 2, 3\n');
  const told = String.raw`move \d+, play .*, which cost 100 percentage points\. Better: call Aus\.\n  It missed the Aus, with 1\d\d points\.`;
  expect(hands).toMatch(new RegExp(`Costliest decision: ${told}`));
  expect(hands).toMatch(
    /No clear mistake.*\n {2}In percentage points: deal [+-]?\d+, draws [+-]?\d+, own play/,
  );
  expect(match).toMatch(new RegExp(`Costliest decision: line 2, ${told}`));
});

it('prints a line of JSON per record, says why one cannot be reviewed, and goes on', async () => {
  const { code, stdout } = await review([caught, unfinished, illegal, { format: 'skat' }, caught], '--json');
  const [first, ...rest] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(code).toBe(1);
  expect(first.moves).toHaveLength(caught.moves.length);
  expect(rest).toEqual([
    { error: expect.stringContaining('not over'), file: '-', line: 2 },
    {
      error: expect.stringContaining(`Illegal move at index ${illegal.expect.illegalMove}`),
      file: '-',
      line: 3,
    },
    { error: expect.stringContaining('Malformed record'), file: '-', line: 4 },
    first,
  ]);
});

it('answers a missing file or a wrong budget with one line', async () => {
  expect(await runGaigel(['review', 'nowhere.json'])).toEqual({
    code: 1,
    stdout: '',
    stderr: 'error: Cannot read nowhere.json: no such file or directory.\n',
  });
  expect((await review([], '--samples', '5')).stderr).toMatch(/^error: .* from 20 to 5000\.\n$/);
});
