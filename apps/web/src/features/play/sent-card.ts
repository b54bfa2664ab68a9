import type { Card, HandView, Verb } from '@gaigel/client';

/** A card that the player has tapped, and that the server has yet to accept. */
export interface SentCard {
  seat: number;
  verb: Verb;
  card: Card;
}

/** Returns the hand as it will look if the card is accepted. The server's update then corrects any detail. */
export function withSentCard(hand: HandView, { seat, verb, card }: SentCard): HandView {
  const faceDown = hand.trick[0]?.faceDown ?? (verb === 'hoeherHat' || verb === 'zweiteAlte');
  const place = hand.cards.indexOf(card);
  return {
    ...hand,
    cards: hand.cards.filter((_, each) => each !== place),
    cardCounts: hand.cardCounts.with(seat, hand.cardCounts[seat]! - 1),
    trick: [...hand.trick, { seat, card, faceDown, counts: true }],
  };
}
