import type { Card } from '@gaigel/client';

/** A hand can hold a card twice, and each copy needs a key that outlasts a draw. */
export function keyedCards(cards: Card[]): { key: string; card: Card }[] {
  return cards.map((card, index) => ({ key: `${card}${index - cards.indexOf(card)}`, card }));
}
