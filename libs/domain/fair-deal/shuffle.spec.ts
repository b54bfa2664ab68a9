import { createHash, createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { CARDS } from '@gaigel/rules';
import { commitmentOf, cutOf, deckOf, lotsOf } from './deal';
import { umschlagenOf } from './seat-draws';
import { seededDraws, seededShuffle } from './seeded-draws';

const sha256 = (text: string) => createHash('sha256').update(text).digest('hex');
const seeds = (count: number) => Array.from({ length: count }, (_, index) => sha256(`seed ${index}`));

/** A second implementation, written from docs/reference/shuffle.md without using the library. */
const byTheManual = {
  pack: [...'EBHS'].flatMap((suit) => [...'ATKOU7'].flatMap((rank) => [suit + rank, suit + rank])),
  draws(seed: string, purpose: string) {
    let bytes = Buffer.alloc(0);
    let block = 0;
    return function below(bound: number): number {
      if (bytes.length === 0) bytes = createHmac('sha256', seed).update(`${purpose}:${block++}`).digest();
      const word = bytes.readUInt32BE();
      bytes = bytes.subarray(4);
      return word < Math.floor(2 ** 32 / bound) * bound ? word % bound : below(bound);
    };
  },
  shuffle<Item>(items: Item[], seed: string, purpose: string) {
    const below = this.draws(seed, purpose);
    const rest = [...items];
    const bottom: Item[] = [];
    while (rest.length > 1) {
      const chosen = below(rest.length);
      bottom.unshift(rest[chosen]!);
      rest[chosen] = rest.at(-1)!;
      rest.pop();
    }
    return [...rest, ...bottom];
  },
  deck(seed: string, salts: (string | null)[], cut: number | null) {
    const cards = this.shuffle(this.pack, seed, `deck:${salts.join(',')}`);
    return cards.map((_, place) => cards[(place + (cut ?? 0)) % 48]);
  },
};

function chiSquared(counts: number[]) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

function tally<Key>(keys: Key[]) {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts.values()];
}

describe('the shuffle', () => {
  it('is the one that the manual describes', () => {
    seeds(200).forEach((seed, index) => {
      const players = [2, 3, 4, 6][index % 4]!;
      const salts = Array.from({ length: players }, (_, seat) =>
        (index + seat) % 3 === 0 ? null : sha256(`${index} ${seat}`).slice(32),
      );
      const cut = index % 48 || null;
      const sides = players === 3 ? [0, 1, 2] : [0, 1];
      const turned = umschlagenOf(seed, players).cards.map(({ card }) => card);

      expect(commitmentOf(seed)).toBe(sha256(seed));
      expect(deckOf({ seed, salts, cut })).toEqual(byTheManual.deck(seed, salts, cut));
      expect(lotsOf(seed, sides.length)).toEqual(byTheManual.shuffle(sides, seed, 'lots'));
      expect(cutOf(seed)).toBe(1 + byTheManual.draws(seed, 'cut')(47));
      expect(turned).toEqual(
        byTheManual.shuffle(byTheManual.pack, seed, 'umschlagen').slice(0, turned.length),
      );
    });
  });

  it('skips the words that would favour small numbers', () => {
    // With this bound a quarter of all words are skipped; with 48 cards it is one in hundreds of millions.
    const bound = 3 * 2 ** 30;
    const [ours, theirs] = [seededDraws('seed', 'test'), byTheManual.draws('seed', 'test')];
    const drawn = Array.from({ length: 3000 }, () => ours(bound));

    expect(drawn).toEqual(drawn.map(() => theirs(bound)));
    expect(chiSquared(tally(drawn.map((number) => Math.floor(number / 2 ** 30))))).toBeLessThan(13.8);
  });

  it('gives the known answers that the manual prints', () => {
    const known = JSON.parse(
      /```json\n([^`]+)```/.exec(readFileSync('docs/reference/shuffle.md', 'utf8'))![1]!,
    );
    const { seed } = known;

    expect(known).toMatchObject({
      commitment: commitmentOf(seed),
      deck: deckOf(known).join(' '),
      lots: lotsOf(seed, 2),
      cutFromSeed: cutOf(seed),
      umschlagen: umschlagenOf(seed, 4)
        .cards.map(({ card }) => card)
        .join(' '),
    });
  });

  // The bounds are those that an even distribution exceeds once in a thousand. The seeds are fixed.
  it('puts every card in every place equally often', () => {
    const decks = seeds(4800).map((seed) => deckOf({ seed, salts: [null, null], cut: null }));
    const counts = tally(decks.flatMap((deck) => deck.map((card, place) => `${card} ${place}`)));

    expect(counts).toHaveLength(CARDS.length * 48);
    expect(chiSquared(counts)).toBeLessThan(1255);
  });

  it('gives every order of four equally often', () => {
    const counts = tally(seeds(12_000).map((seed) => seededShuffle([0, 1, 2, 3], seed, 'test').join()));

    expect(counts).toHaveLength(24);
    expect(chiSquared(counts)).toBeLessThan(49.7);
  });

  it('lets one salt alone spread the top card evenly', () => {
    const [seed] = seeds(1) as [string];
    const counts = tally(
      seeds(2400).map((salt) => deckOf({ seed, salts: [null, salt.slice(32)], cut: 5 })[0]),
    );

    expect(counts).toHaveLength(24);
    expect(chiSquared(counts)).toBeLessThan(49.7);
  });

  it('cuts from 1 to 47 equally often', () => {
    const cuts = seeds(4700).map(cutOf);

    expect([Math.min(...cuts), Math.max(...cuts)]).toEqual([1, 47]);
    expect(chiSquared(tally(cuts))).toBeLessThan(81.4);
  });
});
