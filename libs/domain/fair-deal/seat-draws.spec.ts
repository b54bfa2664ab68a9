import type { Card } from '@gaigel/rules';
import { turnUpAces, umschlagenOf } from './seat-draws';

describe('Umschlagen', () => {
  it.each([
    { players: 2, turned: '0:EK 1:B7 0:HU 1:SA', dealer: 1, order: [0, 1] },
    { players: 3, turned: '0:EK 1:B7 2:HU 0:ET 1:EA', dealer: 1, order: [0, 1, 2] },
    { players: 4, turned: '0:EA 1:B7 2:HA', dealer: 0, order: [0, 1, 2, 3] },
    { players: 4, turned: '0:EK 1:BA 2:HU 3:ET 0:S7 2:EA', dealer: 1, order: [0, 1, 3, 2] },
    { players: 6, turned: '0:EA 1:EA 2:HU 3:ET 4:S7 5:SK 2:BA', dealer: 0, order: [0, 3, 1, 4, 2, 5] },
  ])('turns up $turned for $players players', ({ players, turned, dealer, order }) => {
    const cards = turned.split(' ').map((text) => ({ seat: Number(text[0]), card: text.slice(2) as Card }));
    const deck = [...cards.map(({ card }) => card), 'SA', 'HA'] as Card[];

    expect(turnUpAces(deck, players)).toEqual({ cards, dealer, order });
  });

  it.each([
    { players: 2, aces: 1 },
    { players: 3, aces: 1 },
    { players: 4, aces: 2 },
    { players: 6, aces: 3 },
  ])('seats $players players by the rules, whatever the seed', ({ players, aces }) => {
    const seats = [...Array(players).keys()];
    const dealers = new Set<number>();
    for (let seed = 0; seed < 300; seed++) {
      const { cards, order, dealer } = umschlagenOf(String(seed), players);
      const holders: number[] = [];
      let waiting = seats;
      for (const { seat, card } of cards) {
        expect(seat).toBe(waiting[0]);
        if (card.endsWith('A')) holders.push(seat);
        waiting = card.endsWith('A') ? waiting.slice(1) : [...waiting.slice(1), seat];
      }

      expect(holders).toHaveLength(aces);
      expect(cards.at(-1)!.card).toMatch(/A$/);
      expect(order[dealer]).toBe(holders[0]);
      expect(order.toSorted()).toEqual(seats);
      const dealersSide = order.filter((_, seat) => (aces === 1 ? seat === dealer : seat % 2 === dealer % 2));
      expect(dealersSide.toSorted()).toEqual(holders.toSorted());
      dealers.add(dealer);
    }
    expect(dealers.size).toBe(players);
  });
});
