import { resolveRules, STANDARD_OPTIONS } from '@gaigel/rules';
import { upTo } from '../../../../test/support/rules/random-hands';
import {
  type Bot,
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

  it.each([2, 4, 6] as const)(
    'plays and signals as its level does if it is a house bot behind the messages, at a table of %i',
    async (players) => {
      const movesOf = async (a: Contestant) => {
        const moves: string[][] = [];
        const onHand = (record: { moves: string[] }) => void moves.push(record.moves);
        await runArena({ a, b: 'beginner', deals: 5, rules: { players }, seed: 9, onHand });
        return moves;
      };
      const { options } = resolveRules({ players }) as any;
      const direct = upTo(5)
        .flatMap((number) =>
          playDeal({ a: 'club', b: 'beginner', preset: 'standard', options, seed: 9 }, number),
        )
        .map(({ moves }) => moves);
      expect(await movesOf('club')).toEqual(direct);
      expect(await movesOf(() => houseBot('club'))).toEqual(direct);
    },
  );

  it('shows a signal to the partner always, and to an opponent sometimes', async () => {
    const seen = [0, 0, 0, 0];
    const bot =
      (): Bot =>
      ({ view, events, legal, signalsLeft }, send) => {
        seen[view.seat]! += events.filter(({ type }) => type === 'SignalSent').length;
        if (view.seat === 0 && signalsLeft === 20) send!('signal lead E');
        return legal?.[0];
      };
    await runArena({ a: bot, b: bot, deals: 10 });
    expect([seen[0], seen[2]]).toEqual([20, 20]);
    expect(seen[1]! + seen[3]!).toBeGreaterThan(0);
    expect(seen[1]! + seen[3]!).toBeLessThan(20);
  });

  it.each([
    ['signal ace', 4, /unknown signal "signal ace"/],
    ['signal ace H', 2, /no signal left: "signalsLeft" was 0/],
  ] as const)('cannot send "%s" at a table of %i', async (signal, players, cause) => {
    const a =
      (): Bot =>
      ({ legal }, send) => (send?.(signal), legal?.[0]);
    await expect(runArena({ a, b: 'random', deals: 1, rules: { players } })).rejects.toThrow(cause);
  });

  it('cannot change the result through its messages', async () => {
    const a =
      (): Bot =>
      ({ view, legal }) => (view.result?.ranking.reverse(), legal?.[0]);
    const plain =
      (): Bot =>
      ({ legal }) =>
        legal?.[0];
    const run = { b: 'club', deals: 3, rules } as const;
    expect(await runArena({ ...run, a })).toEqual(await runArena({ ...run, a: plain }));
  });

  it.each<[any, RegExp]>([
    [{ a: 'clubb' }, /level must be one of .*"clubb"/],
    [{ a: houseBot('club') }, /makes a new bot/],
    [{ seed: 0.5 }, /seed must be/],
  ])('is told what is wrong with the options %j', async (wrong, cause) => {
    await expect(runArena({ a: 'club', b: 'club', deals: 1, ...wrong })).rejects.toThrow(cause);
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
