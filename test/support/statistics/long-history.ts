// This history has 400 days of play, with a leap day, a year of 53 weeks, and both days on which the clocks change.
import { createHash } from 'node:crypto';
import { COMMIT_FORMAT } from '@gaigel/upcasters';
import { mixedTable } from './mixed-tables';

type Table = ReturnType<typeof mixedTable>;

const FIRST_DAY = Date.parse('2019-12-20T00:00Z');
const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const DAYS = 400;
const HANDS_PER_TABLE = 15;
/** These are the numbers of two public tables at which the first player sits throughout. */
const EDGE_TABLES = [510, 514];

/** An edge is where a day, a week, a month or an hour begins in Berlin, in UTC or in Kathmandu, which is at +05:45. */
export const EDGES = [
  // The first week of 2020 begins in 2019.
  ...['2019-12-30T00:00+01:00', '2019-12-30T00:00Z'],
  ...['2020-01-01T00:00+05:45', '2020-01-01T00:00+01:00', '2020-01-01T00:00Z'],
  '2020-03-01T00:00+01:00',
  // This day has 23 hours, and no two o'clock.
  ...['2020-03-29T00:00+01:00', '2020-03-29T03:00+02:00', '2020-03-30T00:00+02:00'],
  ...['2020-07-01T00:00+05:45', '2020-07-01T00:00+02:00', '2020-07-01T00:00Z'],
  // This day has 25 hours, and two o'clock twice.
  ...['2020-10-25T00:00+02:00', '2020-10-25T02:00+01:00', '2020-10-25T03:00+01:00', '2020-10-26T00:00+01:00'],
  // The last week of 2020 ends in 2021.
  ...['2021-01-01T00:00+01:00', '2021-01-04T00:00+05:45', '2021-01-04T00:00+01:00'],
].map((time) => Date.parse(time));

/** Creates a table in today's format, under which a win that a stand-in played counts for nothing. */
export function currentTable(...args: Parameters<typeof mixedTable>): Table {
  const { commits, match } = mixedTable(...args);
  return { commits: commits.map((commit) => ({ ...commit, format: COMMIT_FORMAT })), match };
}

/** Each hand is moved as a whole, so that it ends at its time. */
function tableWithEnds(number: number, playerIds: string[], ends: number[]): Table {
  const { commits, match } = currentTable(number, playerIds, ends.length);
  const lastCommits = commits.filter(({ events }) => events.at(-1)!.type === 'HandScored');
  const shifts = lastCommits.map(({ at }, hand) => ends[hand]! - Date.parse(at));
  const moved = commits.map((commit) => {
    const shift = shifts.at(lastCommits.findIndex(({ version }) => version >= commit.version))!;
    return { ...commit, at: new Date(Date.parse(commit.at) + shift).toISOString() };
  });
  return { commits: moved, match };
}

/** The tables follow one another. Each plays in sittings of three hands, which begin at any time of the day. */
function endsAt(number: number, tables: number): number[] {
  const sittings = (tables * HANDS_PER_TABLE) / 3;
  return Array.from({ length: HANDS_PER_TABLE }, (_, hand) => {
    const sitting = Math.floor((number * HANDS_PER_TABLE + hand) / 3);
    const chance = createHash('sha256').update(`${sitting}`).digest().readUInt32BE() / 2 ** 32;
    const begins = FIRST_DAY + Math.floor(((sitting + chance) / sittings) * DAYS * DAY_MS);
    return begins + (hand % 3) * 6 * MINUTE_MS;
  });
}

/** Besides the tables, the first player ends a hand on each edge, and one a millisecond before it. */
export function longHistory(tables: number, playerIds: string[]): Table[] {
  return [
    ...Array.from({ length: tables }, (_, number) =>
      tableWithEnds(number, playerIds, endsAt(number, tables)),
    ),
    ...EDGE_TABLES.map((number, early) =>
      tableWithEnds(
        number,
        playerIds,
        EDGES.map((edge) => edge - early),
      ),
    ),
  ];
}
