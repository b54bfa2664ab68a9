import { type CardId, type CardSet, has, NO_CARDS, only, sizeOf } from './card-set';
import { type Card, CARDS } from './cards';

/** An unordered collection that holds each card at most twice. */
export interface Pile {
  /** The cards of which the pile has at least one copy. */
  once: CardSet;
  twice: CardSet;
}

export function emptyPile(): Pile {
  return { once: NO_CARDS, twice: NO_CARDS };
}

export function clonePile(pile: Pile): Pile {
  return { once: pile.once, twice: pile.twice };
}

/** Adds one copy of each card. */
export function addTo(pile: Pile, cards: CardSet): void {
  pile.twice |= pile.once & cards;
  pile.once |= cards;
}

/** Removes one copy of the card, if there is any. */
export function removeFrom(pile: Pile, card: CardId): void {
  if (has(pile.twice, card)) pile.twice &= ~only(card);
  else pile.once &= ~only(card);
}

/** Counts the pile's cards that are in `among`, including second copies. */
export function countIn(pile: Pile, among: CardSet = pile.once): number {
  return sizeOf(pile.once & among) + sizeOf(pile.twice & among);
}

export function sortedCards(pile: Pile): Card[] {
  const cards: Card[] = [];
  CARDS.forEach((card, id) => {
    if (has(pile.once, id)) cards.push(card);
    if (has(pile.twice, id)) cards.push(card);
  });
  return cards;
}
