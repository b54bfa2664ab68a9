import { runGaigel } from '../../support/gaigel';

const arena = (args: string) => runGaigel(['arena', ...args.split(' ')]);

async function outcome(args: string) {
  const { code, stdout, stderr } = await arena(`${args} --json`);
  expect([code, stderr]).toEqual([0, '']);
  return JSON.parse(stdout);
}

it('gives the same for the same seed, and counts the wins of A', async () => {
  const [first, again, other, mirrored] = await Promise.all(
    ['club random --seed 0', 'club random --seed 0', 'club random --seed 8', 'random club --seed 0'].map(
      (args) => outcome(`${args} --deals 30`),
    ),
  );
  expect(first).toMatchObject({
    a: 'club',
    b: 'random',
    preset: 'standard',
    players: 4,
    deals: 30,
    hands: 60,
  });
  expect(first.winRate).toBe(first.wins / 60);
  expect([0.5, first.low, first.winRate, first.high, 1].sort()).toEqual([
    0.5,
    first.low,
    first.winRate,
    first.high,
    1,
  ]);
  expect(again).toEqual(first);
  expect([other.low, other.high]).not.toEqual([first.low, first.high]);
  expect(mirrored.wins).toBe(60 - first.wins);
});

it("tells the outcome in words, at the preset's own table", async () => {
  expect((await arena('club club --deals 4 --preset preisgaigel')).stdout).toMatch(
    /^club won 4 of 12 hands against club: 33\.3% \(95% interval .+ to .+; equals win 33\.3%\)\.\n$/,
  );
});

it.each([
  ['club master --deals 1', /'master'.*random, beginner, club, expert/],
  ['club random', /--deals/],
  ['club random --deals 0', /--deals.*whole number from 1/],
  ['club random --deals 1 --seed 1.5', /--seed.*whole number from 0 to 4294967295/],
  ['club random --deals 1 --players 5', /players/],
  ['club random --deals 1 --players 4 --preset preisgaigel', /preisgaigel/],
])('refuses %s', async (args, cause) => {
  expect(await arena(args)).toEqual({ code: 1, stdout: '', stderr: expect.stringMatching(cause) });
});
