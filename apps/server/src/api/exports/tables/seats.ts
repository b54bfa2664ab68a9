import { BOT_LEVELS } from '@gaigel/bots';
import { CARD, COUNT, HAND_OUTCOME, HAND_RESULT, MAX_SIDES } from '@gaigel/exports';
import type { ArchivedOccupant, HandToExport, TimedEvent } from '@gaigel/read-models';
import { type Card, type Opening, OPENINGS, rankOf, suitOf, SUITS } from '@gaigel/rules';
import { z } from 'zod';
import { type Column, column, type Columns, type Table } from './column';
import { CONTEXT_COLUMNS, HAND_ID, SEAT_COLUMNS, type SeatOfHand, sideIn } from './seat-of-hand';

type SeatEvent = TimedEvent['event'];

interface SeatRow extends SeatOfHand {
  occupant: ArchivedOccupant;
  dealt: Card[];
  opening: Opening | null;
  /** The events that name this seat. */
  events: SeatEvent[];
}

function seatsOf({ hand: { occupants }, record, events: timed }: HandToExport): SeatRow[] {
  const events = timed.map(({ event }) => event);
  const { hands } = events.find((event) => event.type === 'CardsDealt')!;
  const opening = events.find((event) => event.type === 'CardPlayed')?.opening ?? null;
  return occupants.map((occupant, seat) => ({
    record,
    seat,
    isLastOfHand: seat === occupants.length - 1,
    occupant,
    dealt: hands[seat]!,
    opening,
    events: events.filter((event) => 'seat' in event && event.seat === seat),
  }));
}

function counting(description: string, counts: (event: SeatEvent, row: SeatRow) => boolean): Column<SeatRow> {
  return column(
    COUNT.describe(description),
    (row) => row.events.filter((event) => counts(event, row)).length,
  );
}

const COLUMNS: Columns<SeatRow> = {
  handId: HAND_ID,
  ...SEAT_COLUMNS,
  botLevel: column(
    z.enum(BOT_LEVELS).nullable().describe("The house bot's level, or null if no house bot had the seat."),
    ({ occupant }) => (occupant.kind === 'houseBot' ? occupant.level : null),
  ),
  cardsDealt: column(z.array(CARD).describe('The cards dealt to the seat.'), ({ dealt }) => dealt),
  trumpsDealt: column(
    COUNT.describe('The number of trumps that the seat was dealt.'),
    ({ dealt, record }) => dealt.filter((card) => suitOf(card) === record.trumps).length,
  ),
  acesDealt: column(
    COUNT.describe('The number of aces that the seat was dealt.'),
    ({ dealt }) => dealt.filter((card) => rankOf(card) === 'A').length,
  ),
  pairsDealt: column(
    COUNT.describe('The number of suits of which the seat was dealt both König and Ober.'),
    ({ dealt }) => SUITS.filter((suit) => dealt.includes(`${suit}K`) && dealt.includes(`${suit}O`)).length,
  ),
  opening: column(
    z
      .enum(OPENINGS)
      .nullable()
      .describe("Forehand's opening, or null if the hand ended before the first card."),
    ({ opening }) => opening,
  ),
  cardsPlayed: counting('The number of cards that the seat played.', ({ type }) => type === 'CardPlayed'),
  standInCards: counting(
    "The number of the seat's cards that a stand-in played.",
    ({ type, standIn }) => type === 'CardPlayed' && standIn === true,
  ),
  tricksTaken: counting(
    'The number of tricks that the seat took itself.',
    ({ type }) => type === 'TrickTaken',
  ),
  twenties: counting(
    'The number of pairs that the seat melded in a plain suit.',
    (event, { record }) => event.type === 'PairMelded' && event.suit !== record.trumps,
  ),
  forties: counting(
    'The number of pairs that the seat melded in trumps.',
    (event, { record }) => event.type === 'PairMelded' && event.suit === record.trumps,
  ),
  robs: counting(
    "The number of the seat's `rob` moves.",
    (event) => event.type === 'TrumpRobbed' && !event.automatic,
  ),
  signals: counting('The number of signals that the seat sent.', ({ type }) => type === 'SignalSent'),
  points: column(COUNT.describe("The side's points."), (row) => row.record.points[sideIn(row)]!),
  tricks: column(
    COUNT.describe('The number of tricks that the side took.'),
    (row) => row.record.tricks[sideIn(row)]!,
  ),
  place: column(
    z.int().min(1).max(MAX_SIDES).describe("The side's place, from 1."),
    (row) => row.record.result.ranking.indexOf(sideIn(row)) + 1,
  ),
  stake: column(
    COUNT.nullable().describe('The stake that the side won or lost, or null if there are three sides.'),
    ({ record }) => record.result.stake ?? null,
  ),
  prize: column(
    COUNT.nullable().describe("The side's prize points, or null if there are two sides."),
    (row) => row.record.result.prize?.[sideIn(row)] ?? null,
  ),
  reason: column(HAND_RESULT.shape.reason, ({ record }) => record.result.reason),
  gigackel: column(HAND_OUTCOME.gigackel, ({ record }) => record.gigackel),
  ...CONTEXT_COLUMNS,
};

export const SEATS: Table<HandToExport, SeatRow> = { columns: COLUMNS, rowsOf: seatsOf };
