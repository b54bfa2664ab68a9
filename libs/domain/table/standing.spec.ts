import type { HandResult } from '@gaigel/rules';
import type { MatchFormat } from './settings';
import { isDecided, openingStanding, rankSides, standingAfter } from './standing';

const won = (side: number, stake: number): HandResult => ({
  reason: 'aus',
  ranking: [side, 1 - side],
  stake,
});

function score(format: MatchFormat, results: HandResult[], sides = 2) {
  const standing = results.reduce(standingAfter, openingStanding(format, sides));
  return { ...standing, winner: isDecided(format, standing, results.length) ? rankSides(standing)[0] : null };
}

describe.each(['deckel', 'striche'] as const)('%s', (kind) => {
  it('gives the loser the stake from the pool', () => {
    expect(score({ kind, pool: 10 }, [won(0, 1), won(1, 2)])).toEqual({
      scores: [2, 1],
      pool: 7,
      winner: null,
    });
  });

  it('charges one for a double at 9 of 10', () => {
    const results = [won(0, 2), won(0, 2), won(1, 2), won(1, 2), won(0, 1), won(1, 2)];
    expect(score({ kind, pool: 10 }, results)).toEqual({ scores: [5, 5], pool: 0, winner: null });
  });

  it('has winners shed the stake during Putzen, until one side holds none', () => {
    const poolEmptied = [won(0, 2), won(1, 2), won(1, 1)];
    expect(score({ kind, pool: 5 }, [...poolEmptied, won(0, 2)])).toEqual({
      scores: [1, 2],
      pool: 0,
      winner: null,
    });
    expect(score({ kind, pool: 5 }, [...poolEmptied, won(0, 2), won(0, 2)])).toEqual({
      scores: [0, 2],
      pool: 0,
      winner: 0,
    });
  });

  it('is won at once by a side that holds none when the pool runs out, and not before', () => {
    expect(score({ kind, pool: 3 }, [won(1, 2)]).winner).toBeNull();
    expect(score({ kind, pool: 3 }, [won(1, 2), won(1, 2)])).toEqual({ scores: [3, 0], pool: 0, winner: 1 });
  });
});

describe('a fixed number of hands', () => {
  it('sums the stakes, and plays on through a tie for first place', () => {
    const format = { kind: 'hands', hands: 3 } as const;
    expect(score(format, [won(0, 2), won(1, 1)]).winner).toBeNull();
    expect(score(format, [won(0, 2), won(1, 1), won(1, 1)])).toEqual({
      scores: [2, 2],
      pool: null,
      winner: null,
    });
    expect(score(format, [won(0, 2), won(1, 1), won(1, 1), won(1, 1)]).winner).toBe(1);
  });

  it('sums prize points for three, where a tie for second place does not matter', () => {
    const prize: HandResult = { reason: 'aus', ranking: [2, 0, 1], prize: [0, 0, 9] };
    expect(score({ kind: 'hands', hands: 1 }, [prize], 3)).toEqual({
      scores: [0, 0, 9],
      pool: null,
      winner: 2,
    });
  });
});
