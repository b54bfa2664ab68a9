import {
  COUNT,
  EXPORTED_HAND,
  type ExportedHand,
  HAND_RESULT,
  MAX_SEATS,
  MAX_SIDES,
  SEAT_KIND,
  SIDE,
} from '@gaigel/exports';
import type { HandToExport } from '@gaigel/read-models';
import { z } from 'zod';
import { type Cell, type Column, column, type Columns, numbered, ruleColumns, type Table } from './column';

type FlatKey = {
  [Key in keyof ExportedHand]: ExportedHand[Key] extends Cell ? Key : never;
}[keyof ExportedHand];

function keyColumn(key: FlatKey): Column<ExportedHand> {
  return { schema: EXPORTED_HAND.shape[key], cellOf: (record) => record[key] };
}

function keyColumns(...keys: FlatKey[]): Columns<ExportedHand> {
  return Object.fromEntries(keys.map((key) => [key, keyColumn(key)]));
}

/** Builds the columns that say who sat where, in a hand or at the start of a match. */
export function occupantColumns<Row>(
  playerIdsOf: (row: Row) => (string | null)[],
  kindsOf: (row: Row) => z.infer<typeof SEAT_KIND>[],
): Columns<Row> {
  const id = z
    .string()
    .describe("Each seat's player id. It is null for a house bot, and for an erased or anonymous player.");
  const kind = SEAT_KIND.describe('Whether each seat was played by a `person`, a `program` or a `houseBot`.');
  return { ...numbered('player', MAX_SEATS, id, playerIdsOf), ...numbered('seat', MAX_SEATS, kind, kindsOf) };
}

const COLUMNS: Columns<ExportedHand> = {
  ...keyColumns('id', 'startedAt', 'endedAt', 'matchId', 'tournamentId', 'handNumber'),
  ...keyColumns('imported', 'visibility', 'rulesRevision'),
  ...occupantColumns<ExportedHand>(
    ({ playerIds }) => playerIds,
    ({ seats }) => seats,
  ),
  ...keyColumns('dealer', 'trumps', 'gigackel'),
  reason: column(HAND_RESULT.shape.reason, ({ result }) => result.reason),
  winner: column(SIDE.describe('The side that came first.'), ({ result }) => result.ranking[0]!),
  ranking: column(HAND_RESULT.shape.ranking, ({ result }) => result.ranking),
  stake: column(
    COUNT.nullable().describe('The stake that the winner won, or null if there are three sides.'),
    ({ result }) => result.stake ?? null,
  ),
  ...numbered(
    'prize',
    MAX_SIDES,
    COUNT.describe("Each side's prize points, or null if there are two sides."),
    ({ result }: ExportedHand) => result.prize,
  ),
  ...numbered(
    'points',
    MAX_SIDES,
    COUNT.describe("Each side's points."),
    ({ points }: ExportedHand) => points,
  ),
  ...numbered(
    'tricks',
    MAX_SIDES,
    COUNT.describe('The number of tricks that each side took.'),
    ({ tricks }: ExportedHand) => tricks,
  ),
  ...ruleColumns<ExportedHand>(
    ({ rules }) => rules.preset,
    ({ rules }) => rules,
  ),
  ...keyColumns('knock', 'deck', 'lots'),
  moves: { ...keyColumn('moves'), joiner: ', ' },
  // The cursor is the last column, so a line that has its cursor is complete.
  ...keyColumns('moveTimes', 'standInMoves', 'cursor'),
};

export const HANDS: Table<Pick<HandToExport, 'record'>, ExportedHand> = {
  columns: COLUMNS,
  rowsOf: ({ record }) => [record],
  jsonOf: (record) => record,
};
