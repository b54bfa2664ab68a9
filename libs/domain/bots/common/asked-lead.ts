import {
  type CardSet,
  cardsOfSuit,
  NO_CARDS,
  sideAt,
  type Suit,
  suitOf,
  SUITS,
  trickSize,
} from '@gaigel/rules';
import type { BotView } from './bot-view';
import type { Knowledge } from './knowledge';

/**
 * Returns the cards of the suit that a partner has last asked for, if the seat is to lead. A request holds until its
 * sender plays a card of that suit, or this seat has led it.
 */
export function askedLead({ hand, seat }: Knowledge, { memory = [] }: BotView): CardSet {
  if (trickSize(hand) > 0) return NO_CARDS;
  let request: { seat: number; suit: Suit } | null = null;
  let isLead = true;
  for (const event of memory) {
    if (event.type === 'SignalSent' && event.signal.kind === 'lead') {
      if (event.seat !== seat && sideAt(hand, event.seat) === sideAt(hand, seat))
        request = { seat: event.seat, suit: event.signal.suit };
    } else if (event.type === 'CardPlayed') {
      const mayEndIt = event.seat === request?.seat || (event.seat === seat && isLead);
      if (mayEndIt && event.card !== null && suitOf(event.card) === request?.suit) request = null;
      isLead = false;
    } else if (event.type === 'TrickTaken') {
      isLead = true;
    }
  }
  return request ? cardsOfSuit(SUITS.indexOf(request.suit)) : NO_CARDS;
}
