import { STANDARD_OPTIONS } from '@gaigel/rules';
import { upTo } from '../../../../test/support/rules/random-hands';
import {
  type BotLevel,
  type BotMessage,
  type Contestant,
  houseBot,
  playDeal,
  Rng,
  runArena,
  shareOfA,
  winRateOf,
} from '../index';

function shares(a: BotLevel, b: BotLevel, deals: number, players: 2 | 3 | 4 = 4) {
  const options = { ...STANDARD_OPTIONS, players };
  return upTo(deals).map((number) =>
    shareOfA(playDeal({ a, b, preset: 'standard', options, seed: 9 }, number)),
  );
}

it('takes the luck of the deal out: equals win exactly their share of each', () => {
  expect(new Set(shares('random', 'random', 10))).toEqual(new Set([1 / 2]));
  expect(new Set(shares('club', 'club', 5, 3))).toEqual(new Set([1 / 3]));
});

it.each<[BotLevel, BotLevel]>([
  ['beginner', 'random'],
  ['club', 'beginner'],
])('finds %s stronger than %s', (a, b) => {
  expect(winRateOf(shares(a, b, 40)).winRate).toBeGreaterThan(0.55);
});

it('gives an interval that holds the true rate 19 times in 20', () => {
  const rng = new Rng(1);
  // Both hands of a deal go the same way, so an interval over hands would be too narrow.
  const intervals = upTo(1000).map(() => winRateOf(upTo(100).map(() => Number(rng.is(0.7)))));
  const hits = intervals.filter(({ low, high }) => low <= 0.7 && 0.7 <= high).length;
  expect(hits).toBeGreaterThan(930);
  expect(hits).toBeLessThan(975);
});

it('claims no certainty from one deal', () => {
  const { winRate, low, high } = winRateOf([1]);
  expect([winRate, high]).toEqual([1, 1]);
  expect(low).toBeLessThan(0.5);
});

describe("a bot of one's own", () => {
  const rules = { players: 2 } as const;

  it('plays as its level does if it is a house bot behind the messages', async () => {
    const movesOf = async (a: Contestant) => {
      const moves: string[][] = [];
      await runArena({
        a,
        b: 'beginner',
        deals: 5,
        rules,
        seed: 9,
        onHand: (record) => void moves.push(record.moves),
      });
      return moves;
    };
    const direct = upTo(5).flatMap((number) =>
      playDeal(
        { a: 'club', b: 'beginner', preset: 'standard', options: { ...STANDARD_OPTIONS, ...rules }, seed: 9 },
        number,
      ),
    );
    expect(await movesOf('club')).toEqual(direct.map(({ moves }) => moves));
    expect(await movesOf(() => houseBot('club'))).toEqual(direct.map(({ moves }) => moves));
  });

  it('may answer in any case and spacing, but cannot pass on its turn', async () => {
    const sloppy =
      () =>
      ({ legal }: BotMessage) =>
        legal && ` ${legal[0]!.toUpperCase().replace(' ', '  ')}\r`;
    expect(await runArena({ a: sloppy, b: 'random', deals: 2, rules })).toMatchObject({ hands: 4 });
    const passive =
      () =>
      ({ legal }: BotMessage) => (legal?.push('pass'), 'pass');
    await expect(runArena({ a: 'random', b: passive, deals: 1, rules })).rejects.toThrow(
      /^Bot B failed at seat 1 in hand 1\. It gave the illegal answer "pass"/,
    );
  });
});
