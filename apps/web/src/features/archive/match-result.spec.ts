import { verdictOf, winnersOf } from './match-result';

it.each([
  ['Deckel, of which the winner has none', 'decided', [1, 0], [5, 0], [1]],
  ['a draw', 'decided', [0, 1], [2, 2], []],
  ['a shared first place', 'decided', [2, 0, 1], [4, 1, 4], [2, 0]],
  ['a concession at equal scores', 'conceded', [1, 0], [0, 0], [1]],
  ['an aborted match', 'aborted', [], [1, 0], []],
] as [string, any, number[], number[], number[]][])(
  'names the winners of %s',
  (_, outcome, ranking, scores, winners) => {
    expect(winnersOf({ outcome, ranking, standing: { scores, pool: null } })).toEqual(winners);
  },
);

it('tells each player how the match went for them', () => {
  const ids = ['ann', 'bob', 'cem', 'dora'];
  const match: any = {
    occupants: ids.map((playerId) => ({ playerId })),
    sides: [0, 1, 0, 1],
    leftSeats: [2],
  };
  const verdicts = (ranking: number[], winners: number[]) =>
    [...ids, undefined].map((id) => verdictOf(match, { ranking, winners }, id));
  expect(verdicts([0, 1], [0])).toEqual(['won', 'lost', 'left', 'lost', null]);
  expect(verdicts([0, 1], [])).toEqual(['drawn', 'drawn', 'left', 'drawn', null]);
  expect(verdicts([], [])).toEqual([null, null, null, null, null]);
});
