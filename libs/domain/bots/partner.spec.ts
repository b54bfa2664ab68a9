import { type Card, countIn, cardsOfSuit, heldBy, viewHand } from '@gaigel/rules';
import { momentsOf, playLevels, Position } from '../../../test/support/bots/positions';
import { randomDeal, seededRandom, upTo } from '../../../test/support/rules/random-hands';

/** Herz is trumps. Seat 0 has taken the first trick and leads with these cards. */
function secondTrick(cards: string, faceUp: Card = 'HU') {
  const hands = [`EA ${cards.slice(0, -3)}`, 'E7 BK BO SK SO', 'EU BA SA EK EO', 'E7 BT ST EK EO'];
  return new Position(hands, faceUp, { talon: `${cards.slice(-2)} HT HK HO` }).play(
    '0 geElfen EA, 1 play E7, 2 play EU, 3 play E7',
  );
}

describe.each(['club', 'expert'] as const)('%s, as a partner', (level) => {
  it.each([
    ['B', 'play BU'],
    ['S', 'play S7'],
    ['E', 'play EU'],
  ] as const)('leads %s when it is asked to', (suit, card) => {
    const position = secondTrick('BU S7 EU HA HT').signal(2, { kind: 'lead', suit }, [0]);
    expect(position.choice(level, 0)).toBe(card);
  });

  it('follows the latest request', () => {
    const position = secondTrick('BU S7 EU HA HT');
    position.signal(2, { kind: 'lead', suit: 'S' }, [0]).signal(2, { kind: 'lead', suit: 'E' }, [0]);
    expect(position.choice(level, 0)).toBe('play EU');
  });

  it("does not do what an opponent's partner was asked to", () => {
    const position = secondTrick('BT S7 S7 HA HT').signal(1, { kind: 'lead', suit: 'B' }, [3, 0]);
    expect(position.choice(level, 0)).not.toBe('play BT');
  });

  it('does not offer a face-up card that makes no forty', () => {
    const position = secondTrick('H7 S7 EU BU BU', 'HA').signal(2, { kind: 'koenigOrOber', suit: 'H' }, [0]);
    expect(position.choice(level, 0)).toBe('rob');
  });

  it('sends only signals that are true', () => {
    const kinds = new Set();
    for (const seed of upTo(8)) {
      const { history } = playLevels(randomDeal({}, seededRandom(seed)), () => level, seed, 0);
      for (const { hand, next } of momentsOf(history)) {
        if (next.type !== 'SignalSent') continue;
        const { kind, suit } = next.signal;
        const { cards } = viewHand(hand, next.seat);
        const holds = (rank: string) => cards.includes(`${suit}${rank}` as Card);
        const truth = {
          ace: holds('A'),
          koenigOrOber: holds('K') || holds('O'),
          strongInTrumps: countIn(heldBy(hand, next.seat), cardsOfSuit(hand.trumps)) >= 2,
          lead: false,
        };
        expect([kind, truth[kind]]).toEqual([kind, true]);
        kinds.add(kind);
      }
    }
    expect(kinds.size).toBe(3);
  });
});
