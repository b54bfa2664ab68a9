import type { Card, HandView } from '@gaigel/client';

/** The fields that a running hand and a step of a replay have in common. */
export type BoardHand = Pick<
  HandView,
  | 'trumps'
  | 'faceUpCard'
  | 'talonSize'
  | 'claimant'
  | 'opening'
  | 'announcement'
  | 'trick'
  | 'melds'
  | 'points'
  | 'tricks'
  | 'cardCounts'
>;

export type TakenTrick = NonNullable<HandView['lastTrick']>;

/** A hand can hold a card twice, and each copy needs a key that outlasts a draw. */
export function keyedCards(cards: Card[]): { key: string; card: Card }[] {
  return cards.map((card, index) => ({ key: `${card}${index - cards.indexOf(card)}`, card }));
}
