// The server sends an ordinary move as one short text, which `libs/services/play/tables/short-form.ts` describes.
import { GaigelError } from '../common/errors';
import { TableUpdatesDocument } from '../graphql/operations.generated';
import type { Card, Opening, RuleId, Suit, TableChange, TableEvent, Verb } from '../graphql/types';

/** The subscription whose results `readUpdate` reads. Its variables are `tableId`, `inviteCode`, `after` and `withTable`. */
export const TABLE_SUBSCRIPTION: string = TableUpdatesDocument.text;

type Word = string | undefined;

function textOf(word: Word): string | null {
  return word === undefined || word === '' || word === '-' ? null : word;
}

function numberOf(word: Word): number | null {
  return textOf(word) === null ? null : Number(word);
}

function timeOf(word: Word): string {
  return new Date(Number(word)).toISOString();
}

/** Splits a list into its items, and each item into its parts. */
function itemsOf(word: Word): Word[][] {
  return (textOf(word)?.split(',') ?? []).map((item) => item.split(':'));
}

function seatCardsOf(word: Word): { seat: number; card: Card | null }[] {
  return itemsOf(word).map(([seat, card]) => ({ card: textOf(card) as Card | null, seat: Number(seat) }));
}

function readEvent(line: string): TableEvent {
  const [kind, cursor = '', time, ...words] = line.split(' ');
  const at = timeOf(time);
  switch (kind) {
    case 'play': {
      const [seat, card, opening, faceDown, counts, standIn] = words;
      return {
        __typename: 'CardPlayed',
        at,
        cursor,
        card: textOf(card) as Card | null,
        counts: counts === '1',
        faceDown: faceDown === '1',
        opening: textOf(opening) as Opening | null,
        seat: Number(seat),
        standIn: standIn === '1',
      };
    }
    case 'trick': {
      const [seat, trickPoints, plays] = [Number(words[0]), numberOf(words[1]), seatCardsOf(words[2])];
      return { __typename: 'TrickTaken', at, cursor, plays, seat, trickPoints };
    }
    case 'draw':
      return { __typename: 'CardsDrawn', at, cursor, draws: seatCardsOf(words[0]) };
    case 'clock':
      return { __typename: 'ClockStarted', at, cursor, deadline: timeOf(words[1]), seat: Number(words[0]) };
    case 'salt':
      return { __typename: 'SaltGiven', at, cursor, handNumber: Number(words[0]), playerId: words[1]! };
    default:
      // A later release's event looks like this among the typed fields too.
      return { __typename: kind, at, cursor } as TableEvent;
  }
}

/** Turns the field `tableUpdates` of a result of `TABLE_SUBSCRIPTION` into typed events, however it was sent. */
export function readUpdate({ short, long }: { short: string | null; long: TableChange | null }): TableChange {
  if (long) return long;
  if (short === null) throw new GaigelError('UNEXPECTED', 'The server failed to write an update.');
  const [turn = '', ...lines] = short.split(';');
  const [awaitedSeat, deadline, points, legalMoves, refusedCards] = turn.split(' ');
  const events = lines.map(readEvent);
  return {
    cursor: events.at(-1)!.cursor,
    hasMore: false,
    events,
    awaitedSeat: numberOf(awaitedSeat),
    deadline: textOf(deadline) && timeOf(deadline),
    leavingAborts: false,
    points: textOf(points)?.split(',').map(Number) ?? null,
    legalMoves: itemsOf(legalMoves).map(([verb, card, suit, side]) => ({
      card: textOf(card) as Card | null,
      side: numberOf(side),
      suit: textOf(suit) as Suit | null,
      verb: verb as Verb,
    })),
    refusedCards: itemsOf(refusedCards).map(([card, rule]) => ({ card: card as Card, rule: rule as RuleId })),
    seating: null,
    firstTable: null,
  };
}
