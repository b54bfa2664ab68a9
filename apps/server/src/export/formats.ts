import type { ExportedRecord } from '@gaigel/read-models';
import { OPTION_CATALOGUE, OPTION_NAMES } from '@gaigel/rules';
import { type Cell, CSV_TYPE, csvOf } from './csv';
import type { ExportFormat } from './parameters';

export interface Format {
  contentType: string;
  header: string;
  lines(records: ExportedRecord[]): string;
}

type Column = [name: string, cellOf: (record: ExportedRecord) => Cell];

const MOST_SEATS = Math.max(...OPTION_CATALOGUE.players.values);
const MOST_SIDES = 3;

const plain = (...names: (keyof ExportedRecord)[]): Column[] =>
  names.map((name) => [name, (record) => [record[name] as Cell | Cell[]].flat().join(' ')]);

const numbered = (
  name: string,
  count: number,
  listOf: (record: ExportedRecord) => Cell[] | undefined,
): Column[] =>
  Array.from({ length: count }, (_, index) => [`${name}${index}`, (record) => listOf(record)?.[index]]);

/** The cursor comes last, so that a line that has it is whole. */
const COLUMNS: Column[] = [
  ...plain(
    'id',
    'startedAt',
    'endedAt',
    'matchId',
    'tournamentId',
    'handNumber',
    'imported',
    'visibility',
    'rulesRevision',
  ),
  ...numbered('player', MOST_SEATS, ({ playerIds }) => playerIds),
  ...numbered('seat', MOST_SEATS, ({ seats }) => seats),
  ...plain('dealer', 'trumps', 'gigackel'),
  ['reason', ({ result }) => result.reason],
  ['winner', ({ result }) => result.ranking[0]],
  ['ranking', ({ result }) => result.ranking.join(' ')],
  ['stake', ({ result }) => result.stake],
  ...numbered('prize', MOST_SIDES, ({ result }) => result.prize),
  ...numbered('points', MOST_SIDES, ({ points }) => points),
  ...numbered('tricks', MOST_SIDES, ({ tricks }) => tricks),
  ['preset', ({ rules }) => rules.preset],
  ...OPTION_NAMES.map((name): Column => [name, ({ rules }) => rules[name]]),
  ...plain('knock', 'deck', 'lots'),
  ['moves', ({ moves }) => moves.join(', ')],
  ...plain('moveTimes', 'standInMoves', 'cursor'),
];

export const FORMATS: Record<ExportFormat, Format> = {
  jsonl: {
    contentType: 'application/x-ndjson; charset=utf-8',
    header: '',
    lines: (records) => records.map((record) => `${JSON.stringify(record)}\n`).join(''),
  },
  csv: {
    contentType: CSV_TYPE,
    header: csvOf([COLUMNS.map(([name]) => name)]),
    lines: (records) => csvOf(records.map((record) => COLUMNS.map(([, cellOf]) => cellOf(record)))),
  },
};
