import { createHash } from 'node:crypto';
import { drawRound, publicPartOf } from '@gaigel/tournaments';
import { Evening } from '../../../../test/support/tournament/evening';

const SEEDS = [1, 2, 3, 4, 5];
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

function playRounds(evening: Evening, scoreOf: (entry: number) => number = (entry) => entry) {
  return upTo(evening.tournament.settings.rounds).map(() => {
    evening.startRound();
    const { seating, round } = evening;
    evening.finishRound(scoreOf);
    return { seating, bye: round.bye };
  });
}

function repeatsIn(rounds: { seating: (number | null)[][] }[]) {
  const meetings = rounds
    .flatMap(({ seating }) => seating)
    .flatMap((table) =>
      table.flatMap((one) =>
        table.flatMap((other) => (one && other && one < other ? `${one} ${other}` : [])),
      ),
    );
  return meetings.length - new Set(meetings).size;
}

describe('tables of three', () => {
  it.each([3, 4, 5, 7, 30, 31, 32])('seat each of %i players once, and nobody with two bots', (players) => {
    for (const { seating } of playRounds(Evening.of(players))) {
      const seated = seating.flat().filter((entry) => entry !== null);
      expect(seated.sort((one, other) => one - other)).toEqual(upTo(players));
      expect(seating.map(({ length }) => length)).toEqual(new Array(Math.ceil(players / 3)).fill(3));
      expect(seating.filter((table) => table.filter((entry) => entry === null).length > 1)).toEqual([]);
    }
  });

  it.each([
    [9, 3],
    [10, 3],
    [12, 3],
    [31, 3],
    [31, 8],
    [300, 3],
  ])('repeat no opponent among %i players in %i rounds', (players, rounds) => {
    for (const seed of players > 100 ? [1] : SEEDS)
      expect(repeatsIn(playRounds(Evening.of(players, { rounds }, seed)))).toBe(0);
  });

  it('repeat as few as can be among six', () => {
    // Each table of the second round has two from one table of the first.
    for (const seed of SEEDS) expect(repeatsIn(playRounds(Evening.of(6, { rounds: 2 }, seed)))).toBe(2);
  });

  it('put nobody with a bot twice while others have had none', () => {
    const withBots = playRounds(Evening.of(31)).flatMap(({ seating }) =>
      seating
        .filter((table) => table.includes(null))
        .flatMap((table) => table.filter((entry) => entry !== null)),
    );
    expect(new Set(withBots).size).toBe(12);
  });
});

describe('the seed', () => {
  it('is committed before anybody enters, kept secret, and revealed with the draw', () => {
    const evening = new Evening();
    const { nextCommitment } = evening.view();
    const { seed } = evening.tournament.nextDraw!;
    for (const entry of upTo(9)) evening.enter(`p${entry}`);
    expect(JSON.stringify(evening.view('organiser'))).not.toContain(seed);

    const view = evening.startRound().view();
    expect(view.rounds).toMatchObject([{ seed, commitment: nextCommitment }]);
    expect(createHash('sha256').update(seed).digest('hex')).toBe(nextCommitment);
    expect(view.nextCommitment).not.toBe(nextCommitment);
    expect(JSON.stringify([view, publicPartOf(evening.tournament)])).not.toContain(
      evening.tournament.nextDraw!.seed,
    );
  });

  it('gives the same draw to anybody who repeats it from what is public', () => {
    const evening = Evening.of(14).startRound().finishRound();
    const before = publicPartOf(evening.tournament);
    evening.startRound();
    expect(drawRound(before, evening.round.seed).tables).toEqual(evening.seating);
    expect(drawRound(before, 'f'.repeat(64)).tables).not.toEqual(evening.seating);
  });
});

describe('a Kreuzgaigel', () => {
  it.each(SEEDS)('gives each of five pairs one bye and every opponent in five rounds (seed %i)', (seed) => {
    const evening = Evening.of(5, { kind: 'kreuzgaigel', rounds: 5 }, seed);
    const rounds = playRounds(evening);
    expect(rounds.map(({ bye }) => bye).sort()).toEqual(upTo(5));
    expect(repeatsIn(rounds)).toBe(0);
    // The higher number always wins, and a bye counts as a win.
    expect(evening.view().standings.map(({ entry, score }) => [entry, score])).toEqual(
      [5, 4, 3, 2, 1].map((entry) => [entry, entry]),
    );
  });

  it('gives no second bye: the odd pair then plays house bots', () => {
    const rounds = playRounds(Evening.of(3, { kind: 'kreuzgaigel', rounds: 4 }));
    expect(rounds.map(({ bye }) => bye !== null)).toEqual([true, true, true, false]);
    expect(rounds[3]!.seating.flat().sort()).toEqual([1, 2, 3, null]);
  });

  it.each(SEEDS)('pairs by standing, and gives the bye to the lowest (seed %i)', (seed) => {
    const even = Evening.of(8, { kind: 'kreuzgaigel' }, seed);
    const scoreIn = (evening: Evening, entry: number | null) =>
      evening.view().standings.find((each) => each.entry === entry)!.score;
    even.startRound().finishRound((entry) => entry);
    for (const [one, other] of even.startRound().seating)
      expect(scoreIn(even, one!)).toBe(scoreIn(even, other!));

    const odd = Evening.of(7, { kind: 'kreuzgaigel' }, seed);
    odd.startRound().finishRound((entry) => entry);
    // Its only win is the bye itself.
    expect(scoreIn(odd, odd.startRound().round.bye)).toBe(1);
  });

  it('draws twelve rounds for the largest field', () => {
    const evening = Evening.of(249, { kind: 'kreuzgaigel', rounds: 12 });
    expect(repeatsIn(playRounds(evening, (entry) => (entry * 7919) % 251))).toBe(0);
  });
});
