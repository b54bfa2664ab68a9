import { type Card, pointsOf, rankOf, suitOf } from '@gaigel/rules';
import type { BotView } from '../bot-view';

const TRUMP_PREMIUM = 12;
const PAIR_PREMIUM = 9;

export function isTrump(view: BotView, card: Card): boolean {
  return suitOf(card) === view.trumps;
}

/** What it costs to part with a card, on the scale of card points. */
export function worthOf(view: BotView, card: Card): number {
  return (
    pointsOf(card) + (isTrump(view, card) ? TRUMP_PREMIUM : 0) + (isPaired(view, card) ? PAIR_PREMIUM : 0)
  );
}

export function cheapest(view: BotView, cards: Card[]): Card {
  return highest(cards, (card) => -worthOf(view, card));
}

/** The first of the best, from a list that is not empty. */
export function highest<Item>(items: Item[], score: (item: Item) => number): Item {
  return items.reduce((best, item) => (score(item) > score(best) ? item : best));
}

/** The cards that pass the test, or all of them if none does. */
export function preferably(cards: Card[], test: (card: Card) => boolean): Card[] {
  return cards.some(test) ? cards.filter(test) : cards;
}

function isPaired(view: BotView, card: Card): boolean {
  const rank = rankOf(card);
  if (rank !== 'K' && rank !== 'O') return false;
  return view.cards.includes(`${suitOf(card)}${rank === 'K' ? 'O' : 'K'}`);
}
