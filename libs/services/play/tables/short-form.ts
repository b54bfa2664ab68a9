// Nearly every update is a card, perhaps with a trick and a draw. As typed fields, whose names JSON repeats, that
// takes several times the bytes and the time of this text:
//
//   2 - 21,0 play:EA,play:H7,aus -;play 1f0c.41.0 1893456000000 1 BT - 0 1 0
//
// The first line has the turn, and each further one an event. `readUpdate` in the client reads them back.
// Released clients read words by their place, so add new words only at the end of a line.
import type { Card, Move } from '@gaigel/rules';
import type { DatedEvent, TurnView } from '@gaigel/table';

const NONE = '-';

function list(items: (string | number)[]): string {
  return items.length === 0 ? NONE : items.join(',');
}

function seatCards(cards: { seat: number; card: Card | null }[]): string {
  return list(cards.map(({ seat, card }) => `${seat}:${card ?? NONE}`));
}

function moveWord(move: Move): string {
  if ('card' in move) return `${move.verb}:${move.card}`;
  if ('suit' in move) return `${move.verb}::${move.suit}`;
  return 'side' in move ? `${move.verb}:::${move.side}` : move.verb;
}

function turnLine({ awaitedSeat, deadline, points, legalMoves, refusedCards }: TurnView): string {
  const moves = list(legalMoves.map(moveWord));
  const refused = list(refusedCards.map(({ card, rule }) => `${card}:${rule}`));
  return `${awaitedSeat ?? NONE} ${deadline?.getTime() ?? NONE} ${list(points ?? [])} ${moves} ${refused}`;
}

function eventLine(event: DatedEvent): string | null {
  const head = `${event.cursor} ${event.at.getTime()}`;
  switch (event.type) {
    case 'CardPlayed': {
      const flags = `${Number(event.faceDown)} ${Number(event.counts)} ${Number(event.standIn)}`;
      return `play ${head} ${event.seat} ${event.card ?? NONE} ${event.opening ?? NONE} ${flags}`;
    }
    case 'TrickTaken':
      return `trick ${head} ${event.seat} ${event.points ?? NONE} ${seatCards(event.plays)}`;
    case 'CardsDrawn':
      return `draw ${head} ${seatCards(event.draws)}`;
    case 'ClockStarted':
      return `clock ${head} ${event.seat} ${event.deadline.getTime()}`;
    case 'SaltGiven':
      return `salt ${head} ${event.handNumber} ${event.playerId}`;
    default:
      return null;
  }
}

/** Writes an update from what its viewer may see. It returns null if the text could not say all of it. */
export function shortForm(cursor: string, events: DatedEvent[], turn: TurnView): string | null {
  // The cursor is ahead of the last event if a chat line was filtered out.
  if (turn.leavingAborts || events.at(-1)?.cursor !== cursor) return null;
  let text = turnLine(turn);
  for (const event of events) {
    const line = eventLine(event);
    if (line === null) return null;
    text += `;${line}`;
  }
  return text;
}
