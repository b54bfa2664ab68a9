// The rows of moves and of seats share these columns, so that most questions need no join.
import { EXPORTED_HAND, RULES, SEAT, SEAT_KIND, SIDE } from '@gaigel/exports';
import type { HandToExport } from '@gaigel/read-models';
import { forehandOf, sideOf } from '@gaigel/rules';
import { z } from 'zod';
import { type Column, column, type Columns } from './column';

export interface SeatOfHand {
  /**
   * Read player ids only from this record, because the ids of players who have just been erased are removed from
   * it.
   */
  record: HandToExport['record'];
  seat: number;
  isLastOfHand: boolean;
}

const { shape } = EXPORTED_HAND;

export function sideIn({ record, seat }: SeatOfHand): number {
  return sideOf(seat, record.rules.players);
}

export const HAND_ID: Column<SeatOfHand> = column(shape.id, ({ record }) => record.id);

export const SEAT_COLUMNS: Columns<SeatOfHand> = {
  seat: column(SEAT.describe('The seat, from 0.'), ({ seat }) => seat),
  side: column(SIDE.describe("The seat's side, from 0."), sideIn),
};

/** The cursor is the last column, so a line that has its cursor is complete. */
export const CONTEXT_COLUMNS: Columns<SeatOfHand> = {
  playerId: column(
    z
      .string()
      .nullable()
      .describe(
        "The id of the seat's player. It is null for a house bot, and for an erased or anonymous player.",
      ),
    ({ record, seat }) => record.playerIds[seat] ?? null,
  ),
  seatKind: column(
    SEAT_KIND.describe("Whether the seat's cards were dealt to a `person`, a `program` or a `houseBot`."),
    ({ record, seat }) => record.seats[seat]!,
  ),
  position: column(
    SEAT.describe("The seat's place in the order of play. Forehand is 0, and the dealer is the highest."),
    ({ record: { dealer, rules }, seat }) =>
      (seat + rules.players - forehandOf(dealer, rules.players)) % rules.players,
  ),
  won: column(
    z.boolean().describe('Whether the side came first in the hand, whoever played its cards.'),
    (row) => row.record.result.ranking[0] === sideIn(row),
  ),
  trumps: column(shape.trumps, ({ record }) => record.trumps),
  players: column(
    RULES.shape.players.describe('The number of seats at the table.'),
    ({ record }) => record.rules.players,
  ),
  preset: column(RULES.shape.preset, ({ record }) => record.rules.preset),
  matchId: column(shape.matchId, ({ record }) => record.matchId),
  endedAt: column(shape.endedAt, ({ record }) => record.endedAt),
  imported: column(shape.imported, ({ record }) => record.imported),
  visibility: column(shape.visibility, ({ record }) => record.visibility),
  botTable: column(
    z.boolean().describe('Whether no person sat at the table.'),
    ({ record }) => !record.seats.includes('person'),
  ),
  cursor: column(
    z
      .string()
      .nullable()
      .describe('Pass the last cursor as `after` to get what follows. Only the last row of a hand has one.'),
    ({ record, isLastOfHand }) => (isLastOfHand ? record.cursor : null),
  ),
};
