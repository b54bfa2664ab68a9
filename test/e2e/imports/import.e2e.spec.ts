import { readFileSync } from 'node:fs';
import { apiTest } from '../../support/api-test';
import { Caller } from '../../support/api';
import { Company } from '../../support/company';
import { runGaigel } from '../../support/gaigel';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';

const suite = serverForSuite();
const vectors = readFileSync('test/fixtures/conformance/random.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const finished = vectors.filter((vector) => vector.expect.result);
const jsonLines = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const importText = (input: string, ...flags: string[]) =>
  runGaigel(['import', '--url', suite.url, ...flags, '-'], { input });
const importRecords = async (caller: Caller, records: unknown[], seat?: number) =>
  (
    await caller.query(
      `mutation ($records: [HandRecord!]!, $seat: Int) { importHands(records: $records, seat: $seat) {
        ... on Failure { code } ... on HandsImported { outcomes { status handId cause } } } }`,
      { records, seat },
    )
  ).importHands;
const archived = (id: string, fields: string) =>
  until(
    async () =>
      (await new Caller(suite.url).post(`{ finishedHand(id: "${id}", wait: true) { ${fields} } }`)).data
        ?.finishedHand,
  );

it('makes records replayable, marked as imported, and adds nothing the second time however they are typed', async () => {
  const records = finished.slice(0, 60);
  const first = await importText(records.map((record) => JSON.stringify(record)).join('\n'), '--json');
  const outcomes = jsonLines(first.stdout);
  expect([first.code, outcomes.pop()]).toEqual([0, { imported: 60, known: 0, refused: 0 }]);

  for (const [index, { id }] of outcomes.entries()) {
    const { points, result } = records[index].expect;
    expect(await archived(id, 'imported matchId proof { seed } record')).toMatchObject({
      imported: true,
      matchId: null,
      proof: null,
      record: { points, result, moves: records[index].moves },
    });
  }

  const retyped = records.map((record) => ({
    ...record,
    deck: record.deck.toLowerCase().replace(/t\b/g, '10'),
  }));
  const again = await importText(`\ufeff${JSON.stringify(retyped, null, 2).replaceAll('\n', '\r\n')}`);
  expect(again).toMatchObject({ code: 0, stdout: 'Imported: 0. Already there: 60. Refused: 0.\n' });
});

apiTest('reports each refused record with its line and cause, and takes the rest', async () => {
  const illegal = vectors.find((vector) => 'illegalMove' in vector.expect);
  const unfinished = vectors.find((vector) => vector.expect.result === null);
  const lines = [
    '{"format": 1}',
    JSON.stringify(illegal),
    '',
    JSON.stringify(unfinished),
    JSON.stringify(finished[60]),
  ];
  const { code, stdout } = await importText(lines.join('\n'));
  expect(code).toBe(1);
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/line 1: "format" must be/),
    expect.stringMatching(
      new RegExp(`line 2: The move at index ${illegal.expect.illegalMove}, .* is illegal`),
    ),
    expect.stringMatching(/line 4: The hand has not ended/),
    'Imported: 1. Already there: 0. Refused: 3.',
  ]);
});

it('lets no odd or oversized record spoil the request that its neighbours are in', async () => {
  const nested = (depth: number) => `{"format": ${'['.repeat(depth)}${']'.repeat(depth)}}`;
  const padded = (index: number, blanks: number) =>
    JSON.stringify({ ...finished[index], deck: finished[index].deck + ' '.repeat(blanks) });
  const lines = [
    JSON.stringify({ ...finished[0], comment: 'ä'.repeat(100_000) }),
    'null',
    nested(40),
    nested(100_000),
    padded(1, 40_000),
    padded(2, 40_000),
    padded(3, 70_000),
  ];
  const outcomes = jsonLines((await importText(lines.join('\n'), '--json')).stdout).slice(0, -1);
  expect(outcomes.map(({ line, cause }) => [line, cause])).toEqual([
    [1, undefined],
    [2, 'A hand record must be a JSON object.'],
    [3, expect.stringContaining('32')],
    [4, expect.stringContaining('60,000 bytes')],
    [5, undefined],
    [6, undefined],
    [7, expect.stringContaining('60,000 bytes')],
  ]);
});

it('referees in the mutation too, takes a double once, and has a limit', async () => {
  const importer = await Caller.guest(suite.url);
  const { outcomes } = await importRecords(importer, [
    finished[61],
    'text',
    finished[61],
    { ...finished[62], moves: [] },
  ]);
  expect(outcomes.map(({ status }: any) => status).sort()).toEqual([
    'imported',
    'known',
    'refused',
    'refused',
  ]);
  expect(await importRecords(importer, Array(26).fill({}))).toEqual({ code: 'LIMIT_EXCEEDED' });
  expect(await importRecords(new Caller(suite.url), [])).toEqual({ code: 'UNAUTHENTICATED' });
});

it('gives the importer the seat that they name, outside their statistics', async () => {
  const importer = await Caller.guest(suite.url);
  expect((await importRecords(importer, [finished[63]], 6)).outcomes[0].cause).toMatch(/seats 0 to/);
  const { handId } = (await importRecords(importer, [finished[63]], 1)).outcomes[0];
  const { occupants } = await archived(handId, 'occupants { playerId }');
  expect(occupants.slice(0, 2)).toEqual([{ playerId: null }, { playerId: importer.id }]);
  expect(await importer.query('{ me { statistics { hands } } }')).toEqual({
    me: { statistics: { hands: 0 } },
  });
});

it("knows this server's own export, keeps what another's says, and names the rest", async () => {
  const company = await Company.deal(suite.url, { rules: { players: 2 } });
  const { id } = (await company.finishHand()).hand;
  const { record } = await archived(id, 'record');
  expect((await importRecords(company.host, [record, { ...finished[64], id }])).outcomes).toMatchObject([
    { status: 'known', handId: id },
    { status: 'imported' },
  ]);
  expect((await importRecords(await Caller.guest(suite.url), [record], 0)).outcomes).toMatchObject([
    { status: 'refused', cause: expect.stringContaining('none of its seats was yours') },
  ]);

  // The record is changed to look like another server's export.
  const foreign = { ...record, id: 'elsewhere', standInMoves: [1], seats: ['program', 'houseBot'] };
  const [outcome] = jsonLines((await importText(JSON.stringify(foreign), '--json')).stdout);
  expect(outcome.leftOut.map(({ key }: any) => key)).toEqual(['id', 'matchId', 'playerIds']);
  expect((await archived(outcome.id, 'record')).record).toEqual({
    ...foreign,
    id: outcome.id,
    imported: true,
    matchId: null,
    playerIds: [null, null],
  });
  const altered = {
    ...foreign,
    standInMoves: [],
    proof: { ...record.proof, seed: '0'.repeat(64) },
    '\u001b[2J': 1,
  };
  const { stdout, stderr } = await importText(JSON.stringify(altered));
  expect(stdout).toBe('Imported: 0. Already there: 1. Refused: 0.\n');
  expect(stderr).toContain('Left out of 1 record: "standInMoves". The archive has the hand already');
  expect(stderr).toMatch(/"proof"\. .*seed.*commitment/);
  expect(stderr).toContain('"\\u001b[2J". A hand record has no such key.');
});
