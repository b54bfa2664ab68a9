import { type Card, PACK, rankOf, RANKS } from '@gaigel/rules';
import { seededShuffle } from './seeded-draws';
import type { Umschlagen } from './umschlagen';

/** Each seat cuts a card, and the highest rank deals. Those who tie for it cut again. Nobody changes seats. */
export function highestCardOf(seed: string, players: number): Umschlagen {
  const order = [...Array(players).keys()];
  const cards: Umschlagen['cards'] = [];
  const lowness = (card: Card): number => RANKS.indexOf(rankOf(card));
  let tied = order;
  for (let attempt = 0; tied.length > 1; attempt++) {
    const deck = seededShuffle(PACK, seed, `highest card:${attempt}`);
    const cut = tied.map((seat, place) => ({ seat, card: deck[place]! }));
    const best = Math.min(...cut.map(({ card }) => lowness(card)));
    tied = cut.filter(({ card }) => lowness(card) === best).map(({ seat }) => seat);
    cards.push(...cut);
  }
  return { cards, order, dealer: tied[0]! };
}
