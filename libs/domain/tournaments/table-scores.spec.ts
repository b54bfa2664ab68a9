import type { TableMatch } from './table-match';
import { resultRefusal } from './table-scores';

const HANDS: Record<string, number[][]> = {
  'prizePoints 3': [
    '531',
    '513',
    '351',
    '315',
    '153',
    '135',
    '630',
    '603',
    '360',
    '306',
    '063',
    '036',
    '900',
    '090',
    '009',
  ].map((shares) => [...shares].map(Number)),
  'handsWon 3': [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  'handsWon 2': [
    [1, 0],
    [0, 1],
  ],
  'stakes 2': [
    [1, 0],
    [2, 0],
    [0, 1],
    [0, 2],
  ],
};

function afterOneMore(results: number[][], hands: number[][]) {
  const next = results.flatMap((scores) => hands.map((hand) => hand.map((won, side) => won + scores[side]!)));
  return [...new Map(next.map((scores) => [scores.join(), scores])).values()];
}

function everyScore(sides: number, max: number): number[][] {
  if (sides === 0) return [[]];
  return everyScore(sides - 1, max).flatMap((rest) =>
    Array.from({ length: max + 1 }, (_, score) => [score, ...rest]),
  );
}

const accepted = (match: TableMatch, candidates: number[][], cutShort: boolean) =>
  candidates
    .filter((scores) => !resultRefusal(match, scores.length, { scores, cutShort }))
    .map(String)
    .sort();

it.each([
  ['prizePoints 3', true, 3],
  ['handsWon 3', true, 5],
  ['handsWon 2', true, 6],
  ['handsWon 2', false, 6],
  ['stakes 2', true, 6],
  ['stakes 2', false, 6],
])('takes exactly the %s that hands can give, with tiesStand %s', (name, tiesStand, maxHands) => {
  const [unit, sides] = name.split(' ') as [TableMatch['unit'], string];
  const hands = HANDS[name]!;
  let full = [hands[0]!.map(() => 0)];
  const sooner = [...full];
  for (let count = 1; count <= maxHands; count++) {
    full = afterOneMore(full, hands);
    const level = tiesStand ? [] : full.filter(([one, other]) => one === other);
    const ends = [...full.filter((scores) => !level.includes(scores)), ...afterOneMore(level, hands)];
    sooner.push(...full);
    const match: TableMatch = { unit, tiesStand, format: { kind: 'hands', hands: count } };
    const candidates = everyScore(
      Number(sides),
      Math.max(...hands.flat()) * (count + Number(!tiesStand)) + 1,
    );
    expect(accepted(match, candidates, false)).toEqual([...new Set(ends.map(String))].sort());
    expect(accepted(match, candidates, true)).toEqual([...new Set([...sooner, ...ends].map(String))].sort());
  }
});

it('takes exactly the prize points of ten hands', () => {
  let results = [[0, 0, 0]];
  for (let count = 0; count < 10; count++) results = afterOneMore(results, HANDS['prizePoints 3']!);
  const candidates = everyScore(2, 90).map(([one, other]) => [one!, other!, 90 - one! - other!]);
  const match: TableMatch = { unit: 'prizePoints', tiesStand: true, format: { kind: 'hands', hands: 10 } };
  expect(accepted(match, candidates, false)).toEqual(results.map(String).sort());
});

it('takes a match for Deckel only once one side holds none', () => {
  const match: TableMatch = { unit: 'held', tiesStand: false, format: { kind: 'deckel', pool: 2 } };
  expect(accepted(match, everyScore(2, 3), false)).toEqual(['0,1', '0,2', '1,0', '2,0']);
  expect(accepted(match, everyScore(2, 3), true)).toEqual(['0,0', '0,1', '0,2', '1,0', '1,1', '2,0']);
});

it.each<[TableMatch['unit'], number[], string, RegExp]>([
  ['handsWon', [12, 9], 'SCORES_TOO_HIGH', /hands won of 20 hands add up to 20, but these add up to 21/],
  ['handsWon', [12, 7], 'SCORES_TOO_LOW', /add up to 19\. If the table stopped early/],
  ['handsWon', [-1, 21], 'SCORE_OUT_OF_RANGE', /not -1/],
  ['stakes', [23, 17], 'SCORES_TOO_HIGH', /need 21 hands, not 20/],
  ['stakes', [15, 15], 'SCORES_LEVEL', /one more hand/],
  ['prizePoints', [179, 1, 0], 'SCORES_IMPOSSIBLE', /179-1-0/],
])('names what is wrong with the %s %j', (unit, scores, reason, message) => {
  const match: TableMatch = { unit, tiesStand: unit !== 'stakes', format: { kind: 'hands', hands: 20 } };
  expect(resultRefusal(match, scores.length, { scores, cutShort: false })).toMatchObject({
    message: expect.stringMatching(message),
    details: { field: 'scores', reason },
  });
});
