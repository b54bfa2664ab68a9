import { type Card, PACK, rankOf, sideCount } from '@gaigel/rules';
import { seededShuffle } from './seeded-draws';

export interface Umschlagen {
  /** The cards as they went round the table, by the seats before it. */
  cards: { seat: number; card: Card }[];
  /** By new seat, the seat that its occupant had before. */
  order: number[];
  /** The dealer stays seated, so this holds before and after. */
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
