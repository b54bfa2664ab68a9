import { readFileSync } from 'node:fs';
import { archivedRecordOf, type HandToExport, replayState } from '@gaigel/read-models';
import { isHandEvent, moveBehind, parseHandRecord, refereeRecord, VERBS } from '@gaigel/rules';
import { jest } from '@jest/globals';
import { askDuckDb } from '../../../../../test/support/duckdb';
import { schemaFaults } from '../../../../../test/support/json-schemas';
import { encoderFor } from './formats';
import type { FileForm } from './parameters';
import type { Table } from './tables/column';
import { HANDS } from './tables/hands';
import { MOVES } from './tables/moves';
import { SEATS } from './tables/seats';
import { withRemovals } from './tables/with-removals';

const START = Date.parse('2025-03-01T19:00:00Z');
const timeAt = (step: number) => new Date(START + 1250 * step).toISOString();
const EXAMPLE = JSON.parse(
  /```json\n(.*?)```/s.exec(readFileSync('docs/reference/hand-record.md', 'utf8'))![1]!,
);

/** The record as the archive would hold it, with 1.25 seconds between its events. */
function archived(source: object, changes: object = {}): HandToExport {
  const parsed = parseHandRecord(source);
  if (!parsed.ok) throw new Error(parsed.message);
  const played = refereeRecord(parsed).events;
  const events = played.map((event, step) => ({ at: timeAt(step), event }));
  const hand: any = {
    ...played.at(-1),
    id: 'hand',
    matchId: 'match',
    tournamentId: null,
    handNumber: 1,
    rulesRevision: 1,
    imported: false,
    visibility: 'public',
    proof: null,
    trumps: played.find((event) => event.type === 'CardsDealt')!.trumpCard[0],
    startedAt: timeAt(0),
    endedAt: events.at(-1)!.at,
    occupants: Array.from({ length: parsed.deal.options.players }, (_, seat) =>
      seat === 0 ? { kind: 'player', playerId: 'ann', isBot: false } : { kind: 'houseBot', level: 'club' },
    ),
    ...changes,
  };
  return { hand, events, record: { ...archivedRecordOf({ hand, events }), cursor: 'xEnd' } };
}

/** Finished hands under many rules, which have every verb between them. */
const variety = readFileSync('test/fixtures/conformance/random.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ expect }) => expect.result)
  .filter(
    (record, index, all) =>
      index < 40 ||
      VERBS.some((verb) => record === all.find(({ moves }) => moves.join(' ').includes(` ${verb} `))),
  )
  .map((record, index) => archived(record, { id: `hand-${index}`, imported: index === 1 }));

function fileOf<Item, Row>(
  table: Table<Item, Row>,
  hands: NoInfer<Item>[],
  format: FileForm['format'],
  separator: FileForm['separator'] = 'comma',
) {
  const encoder = encoderFor(table, { format, separator });
  return Buffer.concat([...hands.map((hand) => encoder.add(table.rowsOf(hand))), encoder.finish('xEnd')]);
}
const linesOf = (file: Buffer) => file.toString().split('\n').slice(0, -1);
const rowsOf = <Row>(table: Table<HandToExport, Row>, hands: HandToExport[]) =>
  linesOf(fileOf(table, hands, 'jsonl')).map((line) => JSON.parse(line));
const TABLES: [string, Table<HandToExport, any>][] = [
  ['hands', HANDS],
  ['moves', MOVES],
  ['seats', SEATS],
];

afterEach(() => jest.restoreAllMocks());

it("has the moves of the manual's example", () => {
  const rows = rowsOf(MOVES, [archived(EXAMPLE)]);
  expect(rows).toMatchObject([
    {
      moveIndex: 0,
      seat: 0,
      verb: 'geElfen',
      card: 'EA',
      suit: 'E',
      rank: 'A',
      trick: 1,
      placeInTrick: 0,
      trickWinner: 0,
      trickPoints: 21,
      position: 0,
      talonSize: 38,
      thinkingSeconds: 1.25,
      madeAt: timeAt(1),
      playerId: 'ann',
      won: true,
      cursor: null,
    },
    {
      seat: 1,
      side: 1,
      verb: 'play',
      placeInTrick: 1,
      trickWinner: 0,
      seatKind: 'houseBot',
      playerId: null,
      won: false,
    },
    {
      verb: 'meld',
      card: null,
      suit: 'H',
      trick: 2,
      placeInTrick: null,
      trickWinner: null,
      pointsBefore: 21,
      meldPoints: 40,
      thinkingSeconds: 3.75,
    },
    { pointsBefore: 61, opponentPointsBefore: 0, thinkingSeconds: 5 },
    { verb: 'aus', pointsBefore: 101, upheld: true, cursor: 'xEnd' },
  ]);
  expect(rows[0].cardsHeld).toEqual(['EA', 'HK', 'HK', 'HO', 'HO']);
});

it("has the seats of the manual's example", () => {
  expect(rowsOf(SEATS, [archived(EXAMPLE)])).toMatchObject([
    {
      seat: 0,
      cardsDealt: ['EA', 'HK', 'HO', 'HK', 'HO'],
      trumpsDealt: 4,
      acesDealt: 1,
      pairsDealt: 1,
      opening: 'geElfen',
      cardsPlayed: 1,
      tricksTaken: 1,
      twenties: 0,
      forties: 2,
      points: 101,
      place: 1,
      stake: 2,
      prize: null,
      reason: 'aus',
      gigackel: true,
      won: true,
      botLevel: null,
      cursor: null,
    },
    { seat: 1, trumpsDealt: 0, tricks: 0, points: 0, place: 2, won: false, botLevel: 'club', cursor: 'xEnd' },
  ]);
});

it("has a row for each of a record's moves, with what the replay shows before it", () => {
  for (const hand of variety) {
    const rows = rowsOf(MOVES, [hand]);
    expect(
      rows.map(({ seat, verb, card, suit, challengedSide }) =>
        `${seat} ${verb} ${card ?? suit ?? challengedSide ?? ''}`.trim(),
      ),
    ).toEqual(hand.record.moves);
    const steps = hand.events.flatMap(({ event }, step) =>
      isHandEvent(event) && moveBehind(event) ? step : [],
    );
    const { pastTricks } = replayState(hand.events, 'open', hand.events.length)!;
    for (const row of rows) {
      const before = replayState(hand.events, 'open', steps[row.moveIndex]!)!;
      expect([row.cardsHeld, row.pointsBefore]).toEqual([before.hands[row.seat], before.points[row.side]]);
      const trick = row.card ? pastTricks[row.trick - 1] : undefined;
      expect(row.trickWinner).toBe(trick?.winner ?? null);
      if (trick) expect(trick.plays[row.placeInTrick]).toEqual({ seat: row.seat, card: row.card });
    }
  }
});

it('gives an imported hand no thinking time, and times only if its record had them', () => {
  const timed = archived(EXAMPLE, { imported: true });
  const untimed = { ...timed, record: { ...timed.record, moveTimes: [0, 0, 0, 0, 0] } };
  expect(rowsOf(MOVES, [timed])[0]).toMatchObject({ madeAt: timeAt(1), thinkingSeconds: null });
  expect(rowsOf(MOVES, [untimed])[0]).toMatchObject({ madeAt: null, thinkingSeconds: null });
});

it('writes the times of a hand that took a year', async () => {
  const hand = archived(EXAMPLE, { startedAt: '2024-03-01T19:00:00.000Z' });
  const [rows] = await askDuckDb(
    { 'a.parquet': fileOf(HANDS, [hand], 'parquet') },
    "SELECT moveTimes[1] AS first FROM 'a.parquet'",
  );
  expect(rows).toEqual([{ first: 365 * 86_400_000 + 1250 }]);
});

describe.each(TABLES)('the rows of %s', (name, table) => {
  it('fit their schema', () => {
    expect(schemaFaults(name, rowsOf(table, variety))).toEqual([]);
  });

  it('name a removed hand in every format', async () => {
    const idName = name === 'hands' ? 'id' : 'handId';
    const items = [{ removedId: 'gone', record: { playerIds: [], cursor: 'yGone' } }, archived(EXAMPLE)];
    const [removal, ...others] = linesOf(fileOf(withRemovals(table), items, 'jsonl')).map((line) =>
      JSON.parse(line),
    );
    expect(removal).toEqual({ [idName]: 'gone', removed: true, cursor: 'yGone' });
    expect(schemaFaults('removed', [removal])).toEqual([]);
    expect(others).toEqual(rowsOf(table, [archived(EXAMPLE)]));
    expect(linesOf(fileOf(withRemovals(table), items, 'csv'))[1]).toMatch(/^gone,+true,yGone$/);
    const [removed, kept] = await askDuckDb(
      { 'a.parquet': fileOf(withRemovals(table), items, 'parquet') },
      `SELECT ${idName}, removed, cursor FROM 'a.parquet' WHERE removed AND endedAt IS NULL`,
      "SELECT * EXCLUDE removed FROM 'a.parquet' WHERE NOT removed",
    );
    expect(removed).toEqual([removal]);
    expect(kept).toEqual(rowsOf({ ...table, jsonOf: undefined }, [archived(EXAMPLE)]));
  });

  it('are the same in Parquet, over many row groups', async () => {
    let now = 0;
    jest.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
    const file = fileOf(table, variety, 'parquet');
    jest.restoreAllMocks();
    const [rows, footer, cursor] = await askDuckDb(
      { 'a.parquet': file },
      "FROM 'a.parquet'",
      "FROM parquet_file_metadata('a.parquet')",
      "SELECT decode(value) AS cursor FROM parquet_kv_metadata('a.parquet')",
    );
    expect(rows).toEqual(rowsOf({ ...table, jsonOf: undefined }, variety));
    expect(footer![0].num_row_groups).toBeGreaterThan(3);
    expect(cursor).toEqual([{ cursor: 'xEnd' }]);
  });
});

it('writes an empty file with real types, and none that can be opened before its end', async () => {
  const [types, rows] = await askDuckDb(
    { 'a.parquet': fileOf(MOVES, [], 'parquet') },
    "DESCRIBE 'a.parquet'",
    "FROM 'a.parquet'",
  );
  expect(rows).toEqual([]);
  expect(Object.fromEntries(types!.map((row) => [row.column_name, row.column_type]))).toMatchObject({
    handId: 'VARCHAR',
    moveIndex: 'INTEGER',
    players: 'INTEGER',
    cardsHeld: 'VARCHAR[]',
    madeAt: 'TIMESTAMP WITH TIME ZONE',
    thinkingSeconds: 'DOUBLE',
    standIn: 'BOOLEAN',
  });
  const cut = fileOf(MOVES, variety, 'parquet').subarray(0, -1);
  await expect(askDuckDb({ 'a.parquet': cut }, "FROM 'a.parquet'")).rejects.toThrow('magic bytes');
  expect(linesOf(fileOf(MOVES, [], 'csv'))).toEqual([Object.keys(MOVES.columns).join()]);
});

it('lets go of the rows of a full group', () => {
  jest.spyOn(performance, 'now').mockReturnValue(0);
  const encoder = encoderFor(
    { columns: { seat: SEATS.columns.seat! }, rowsOf: () => [] },
    { format: 'parquet', separator: 'comma' },
  );
  const rows = new Array(500_000).fill({ seat: 1 });
  expect(encoder.add(rows)).toHaveLength('PAR1'.length);
  expect(encoder.add(rows).length).toBeGreaterThan(0);
});

it('writes semicolons, decimal commas and one byte order mark', () => {
  const text = fileOf(MOVES, [archived(EXAMPLE), archived(EXAMPLE)], 'csv', 'semicolon').toString();
  expect(text).toMatch(/^\ufeffhandId;moveIndex;seat;side;verb;card;/);
  expect(text.lastIndexOf('\ufeff')).toBe(0);
  expect(text).toContain(';EA HK HK HO HO;');
  expect(text).toContain(`;${timeAt(1)};1,25;false;`);
});

it.each(['=1+1', '+1', '-1', '@A1'])('writes %s so that a spreadsheet shows it as text', (id) => {
  const [, line] = linesOf(fileOf(HANDS, [archived(EXAMPLE, { id })], 'csv'));
  expect(line!.split(',')[0]).toBe(`'${id}`);
});

it("takes the manual's hand record by its schema, and none that the referee cannot read", () => {
  const { knock, lots, rules, ...least } = EXAMPLE;
  expect(schemaFaults('hand-record', [EXAMPLE, least])).toEqual([]);
  for (const change of [
    { format: 'gaigel-hand/2' },
    { deck: EXAMPLE.deck.slice(3) },
    { moves: ['0 play'] },
    { moves: ['0 meld HK'] },
    { rules: { players: 5 } },
    { dealer: undefined },
  ]) {
    expect(parseHandRecord({ ...EXAMPLE, ...change }).ok).toBe(false);
    expect(schemaFaults('hand-record', [{ ...EXAMPLE, ...change }])).not.toEqual([]);
  }
});
