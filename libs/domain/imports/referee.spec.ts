import { type CheckedRecord, leftOutOf, refereeImport, timesOf } from './index';

const NOW = Date.parse('2025-06-01T12:00:00Z');
const hand = {
  format: 'gaigel-hand/1',
  rules: { players: 2 },
  dealer: 1,
  knock: true,
  deck: 'EA HK HO HK HO B7 BU BO ST SU HA EA ET ET EK EK EO EO EU EU E7 E7 BA BA BT BT BK BK BO BU B7 HA HT HT HU HU H7 H7 SA SA ST SK SK SO SO SU S7 S7',
  moves: ['0 geElfen EA', '1 play ST', '0 meld H', '0 meld H', '0 aus'],
};
const times = {
  startedAt: '2024-03-01T19:00:00.000Z',
  endedAt: '2024-03-01T19:00:20.000Z',
  moveTimes: [4000, 9000, 12_000, 15_000, 20_000],
};
const check = (more: object) => refereeImport({ ...hand, ...more }, null, NOW) as CheckedRecord;
const named = (leftOut: CheckedRecord['leftOut']) => leftOut.map(({ key, reason }) => `${key} ${reason}`);

it('keeps the times, stand-ins and kinds of seats, and agrees with a true outcome', () => {
  const said = { ...times, standInMoves: [1], seats: ['person', 'houseBot'] };
  const outcome = { points: [101, 0], trumps: 'H', gigackel: true, result: { reason: 'aus', prize: null } };
  const idle = { matchId: null, handNumber: 1, playerIds: [null, null], visibility: 'public', cursor: 'x' };
  expect(check({ ...said, ...outcome, ...idle })).toMatchObject({ details: said, leftOut: [] });
  expect(check({ endedAt: '2024-03-01T20:00:00+01:00' }).details).toEqual({ endedAt: times.startedAt });
});

it.each<[object, string[]]>([
  [{ endedAt: '2025-06-01T12:02:00Z' }, ['endedAt invalid']],
  [{ endedAt: '1999-12-31T23:59:59Z' }, ['endedAt invalid']],
  [
    { endedAt: '2024-02-30T12:00:00Z', startedAt: '2024-03-01 19:00' },
    ['endedAt invalid', 'startedAt invalid'],
  ],
  [{ ...times, startedAt: '2024-03-01T19:00:21Z' }, ['startedAt invalid']],
  [{ ...times, startedAt: '2024-02-01T19:00:00Z' }, ['startedAt invalid']],
  [{ ...times, moveTimes: [1, 2, 3, 4, 20_001] }, ['moveTimes invalid']],
  [{ moveTimes: [1, 2, 3, 4] }, ['moveTimes invalid']],
  [{ moveTimes: [1, 2, 3, 5, 4] }, ['moveTimes invalid']],
  [{ moveTimes: [1, 2, 3, 4, 9e15] }, ['moveTimes invalid']],
  [{ startedAt: '2025-06-01T12:00:00Z', moveTimes: [1, 2, 3, 4, 120_000] }, ['moveTimes invalid']],
  [
    { standInMoves: [5], seats: ['person'], proof: 7 },
    ['standInMoves invalid', 'seats invalid', 'proof invalid'],
  ],
  [{ points: [100, 0], result: { ranking: [1, 0] } }, ['points refereed', 'result refereed']],
  [{ visibility: 'private', playerIds: ['ann', null] }, ['visibility public', 'playerIds foreign']],
  [{ comment: 'Gut gespielt', constructor: 1 }, ['comment unknown', 'constructor unknown']],
])('imports the hand without %j, and says so', (more, expected) => {
  const { details, leftOut } = check(more);
  expect(named(leftOut)).toEqual(expected);
  expect(leftOut.filter(({ key }) => Object.hasOwn(details, key))).toEqual([]);
});

it('works out missing times from the others, or from that of the import', () => {
  const [start, end] = [Date.parse(times.startedAt), Date.parse(times.endedAt)];
  const { startedAt, endedAt, moveTimes } = times;
  expect(timesOf({ startedAt, moveTimes }, NOW)).toEqual({ start, end });
  expect(timesOf({ endedAt, moveTimes }, NOW)).toEqual({ start, end });
  expect(timesOf({ moveTimes }, NOW)).toEqual({ start: NOW - 20_000, end: NOW });
  expect(timesOf({}, NOW)).toEqual({ start: NOW, end: NOW });
});

it('compares a record with the hand that the archive has already', () => {
  const record = check({ ...times, id: 'here', comment: 'Gut' });
  const archived = { ...times, endedAt: '2024-03-01T19:00:21.000Z', id: 'here' };
  expect(named(leftOutOf(record, archived))).toEqual(['endedAt differs', 'comment unknown']);
});
