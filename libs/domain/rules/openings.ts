import { ACES, type CardSet, cardsOfSuit, NO_CARDS } from './card-set';
import { type Hand, heldBy } from './hand';
import type { Opening } from './moves';

/** An opening is due before the first card of a hand, unless forehand has announced instead. */
export function openingIsDue(hand: Hand): boolean {
  return hand.plays.length === 0 && hand.announcement === null;
}

export function isFaceDownOpening(opening: Opening): boolean {
  return opening === 'hoeherHat' || opening === 'zweiteAlte';
}

/** Returns those of the seat's cards that it can lead under this opening. */
export function openingCards(hand: Hand, seat: number, opening: Opening): CardSet {
  const held = heldBy(hand, seat).once;
  const plain = held & ~cardsOfSuit(hand.trumps);
  switch (opening) {
    case 'hoeherHat':
      return plain & ~ACES;
    case 'zweiteAlte':
      return hand.rules.options.zweiteAlteAnyRank ? plain : plain & ACES;
    case 'geElfen':
      return plain & ACES;
    case 'trumpLead':
      return plain === NO_CARDS ? held : NO_CARDS;
    case 'openLead':
      return held;
  }
}
