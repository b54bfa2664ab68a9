import { type Card, PACK, rankOf, RANKS, sideCount } from '@gaigel/rules';
import { seededShuffle } from './seeded-draws';

export interface Umschlagen {
  /** The cards in the order in which they went round the table, with the seats as they were before the draw. */
  cards: { seat: number; card: Card }[];
  /** For each new seat, the seat that its occupant had before. */
  order: number[];
  /** The dealer does not move, so this seat is the same before and after the draw. */
  dealer: number;
}

export function umschlagenOf(seed: string, players: number): Umschlagen {
  return turnUpAces(seededShuffle(PACK, seed, 'umschlagen'), players);
}

/** The first ace names the dealer and the next ones the dealer's partners. */
export function turnUpAces(deck: readonly Card[], players: number): Umschlagen {
  const sides = sideCount(players);
  const cards: Umschlagen['cards'] = [];
  const aceHolders: number[] = [];
  for (let seat = 0; aceHolders.length < players / sides; seat = (seat + 1) % players) {
    if (aceHolders.includes(seat)) continue;
    const card = deck[cards.length]!;
    cards.push({ seat, card });
    if (rankOf(card) === 'A') aceHolders.push(seat);
  }

  const dealer = aceHolders[0]!;
  const fromDealer = Array.from({ length: players }, (_, step) => (dealer + step) % players);
  const dealersSide = fromDealer.filter((seat) => aceHolders.includes(seat));
  const others = fromDealer.filter((seat) => !aceHolders.includes(seat));
  const order = new Array<number>(players);
  fromDealer.forEach((seat, step) => {
    order[seat] = (step % sides === 0 ? dealersSide : others).shift()!;
  });
  return { cards, order, dealer };
}

/** Each seat cuts a card, and the highest rank deals. Those who tie for it cut again. Nobody changes seats. */
function highestCardOf(seed: string, players: number): Umschlagen {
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

/** The ways of choosing the first dealer from the first deal's seed. */
export const SEAT_DRAWS = { umschlagen: umschlagenOf, highestCard: highestCardOf };

export type SeatDraw = keyof typeof SEAT_DRAWS;
