import { CARD, COUNT, SEAT, SIDE, SUIT, TIME } from '@gaigel/exports';
import type { HandToExport } from '@gaigel/read-models';
import {
  type Card,
  evolveHand,
  type Hand,
  type HandEvent,
  type HandView,
  isHandEvent,
  type Move,
  moveBehind,
  rankOf,
  RANKS,
  suitOf,
  type TrickTaken,
  VERBS,
  viewHand,
} from '@gaigel/rules';
import { z } from 'zod';
import { column, type Columns, type Table } from './column';
import { CONTEXT_COLUMNS, HAND_ID, SEAT_COLUMNS, type SeatOfHand, sideIn } from './seat-of-hand';

interface MoveRow extends SeatOfHand {
  index: number;
  move: Move;
  card: Card | null;
  event: HandEvent & { standIn?: true };
  /** The hand as the seat saw it just before the move. */
  before: HandView;
  /** The event that ended the trick to which the card went. */
  trick?: TrickTaken;
  at: string;
  /** The time of the deal or of the previous card. */
  since: string;
}

/** Builds a row for each move. It folds the stored events as a replay does, and so checks no rules. */
function movesOf({ record, events }: HandToExport): MoveRow[] {
  const tricks = events.map(({ event }) => event).filter((event) => event.type === 'TrickTaken');
  const rows: MoveRow[] = [];
  let hand: Hand | null = null;
  let since = record.startedAt;
  for (const { at, event } of events) {
    if (!isHandEvent(event)) continue;
    const made = moveBehind(event);
    if (made) {
      const { seat, move } = made;
      const index = rows.length;
      const isLastOfHand = index === record.moves.length - 1;
      const before = viewHand(hand!, seat);
      const card = 'card' in move ? move.card : null;
      const trick = card ? tricks[before.pastTricks.length] : undefined;
      rows.push({ record, seat, isLastOfHand, index, move, card, event, before, trick, at, since });
      if (card) since = at;
    }
    hand = evolveHand(hand, event);
  }
  return rows;
}

const COLUMNS: Columns<MoveRow> = {
  handId: HAND_ID,
  moveIndex: column(
    COUNT.describe("The move's index in the record's `moves`, from 0."),
    ({ index }) => index,
  ),
  ...SEAT_COLUMNS,
  verb: column(
    z
      .enum(VERBS)
      .describe("The move's verb in the record, such as `play`, `meld`, `rob` or the name of an opening."),
    ({ move }) => move.verb,
  ),
  card: column(
    CARD.nullable().describe('The card that was played, or null if the move played none.'),
    ({ card }) => card,
  ),
  suit: column(
    SUIT.nullable().describe('The suit that was played, melded or announced.'),
    ({ card, move }) => (card ? suitOf(card) : 'suit' in move ? move.suit : null),
  ),
  rank: column(
    z.enum(RANKS).nullable().describe('The rank of the card that was played.'),
    ({ card }) => card && rankOf(card),
  ),
  trick: column(
    z.int().min(1).describe('The number of the trick that was running or came next, from 1.'),
    ({ before }) => before.pastTricks.length + 1,
  ),
  placeInTrick: column(
    SEAT.nullable().describe("The card's place in its trick, where 0 is the lead."),
    ({ card, before }) => card && before.trick.length,
  ),
  trickWinner: column(
    SEAT.nullable().describe("The seat that took the card's trick, or null if the hand ended first."),
    ({ trick }) => trick?.seat ?? null,
  ),
  trickPoints: column(
    COUNT.nullable().describe("The points in the card's trick."),
    ({ trick }) => trick?.points ?? null,
  ),
  cardsHeld: column(
    z.array(CARD).describe("The seat's cards before the move."),
    ({ before }) => before.cards,
  ),
  faceUpCard: column(
    CARD.nullable().describe('The trump under the talon before the move, or null once it has been drawn.'),
    ({ before }) => before.faceUpCard,
  ),
  talonSize: column(
    COUNT.describe('The number of cards left to draw before the move, including the face-up trump.'),
    ({ before }) => before.talonSize,
  ),
  pointsBefore: column(
    COUNT.describe("The side's points before the move."),
    (row) => row.before.points[sideIn(row)]!,
  ),
  opponentPointsBefore: column(COUNT.describe('The points of the best other side before the move.'), (row) =>
    Math.max(...row.before.points.toSpliced(sideIn(row), 1)),
  ),
  meldPoints: column(
    COUNT.nullable().describe('The points that the move scored, if it was a meld.'),
    ({ event }) => (event.type === 'PairMelded' || event.type === 'DissMelded' ? event.points : null),
  ),
  challengedSide: column(SIDE.nullable().describe('The side that a `challenge` named.'), ({ move }) =>
    'side' in move ? move.side : null,
  ),
  upheld: column(
    z.boolean().nullable().describe('Whether an `aus` or a `challenge` was right.'),
    ({ event }) => ('upheld' in event ? event.upheld : null),
  ),
  uebergaigelt: column(
    z.boolean().describe('Whether the seat played a card when it could have called Aus.'),
    ({ event }) => event.type === 'CardPlayed' && event.uebergaigelt,
  ),
  madeAt: column(
    TIME.nullable().describe('When the move was made, or null if an imported record did not say.'),
    ({ record, at }) => (record.imported && record.moveTimes.every((time) => time === 0) ? null : at),
  ),
  thinkingSeconds: column(
    z
      .number()
      .min(0)
      .nullable()
      .describe('The seconds since the deal or the previous card, or null in an imported hand.'),
    // The clocks of two nodes may differ, so the difference can be negative.
    ({ record, at, since }) =>
      record.imported ? null : Math.max(Date.parse(at) - Date.parse(since), 0) / 1000,
  ),
  standIn: column(
    z.boolean().describe("Whether a stand-in moved for the seat's player."),
    ({ event }) => event.standIn === true,
  ),
  ...CONTEXT_COLUMNS,
};

export const MOVES: Table<HandToExport, MoveRow> = { columns: COLUMNS, rowsOf: movesOf };
