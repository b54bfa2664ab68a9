import { type Match, scoresOf } from './scores';

const hands = (unit: Match['unit'], count: number, tiesStand = true): Match => ({
  unit,
  tiesStand,
  format: { kind: 'hands', hands: count, pool: null },
});
const DECKEL: Match = { unit: 'held', tiesStand: false, format: { kind: 'deckel', hands: null, pool: 5 } };

it.each<[Match, string[], number[] | null]>([
  [hands('handsWon', 20), ['12', ''], [12, 8]],
  [hands('handsWon', 20), ['0', ''], [0, 20]],
  [hands('handsWon', 20), ['10', ''], [10, 10]],
  [hands('handsWon', 20), ['12', '5'], [12, 5]],
  [hands('handsWon', 20), ['21', ''], null],
  [hands('handsWon', 20), ['', '8'], null],
  [hands('handsWon', 20, false), ['9', ''], [9, 11]],
  [hands('handsWon', 20, false), ['10', ''], null],
  [hands('handsWon', 20, false), ['11', ''], null],
  [hands('handsWon', 5, false), ['3', ''], [3, 2]],
  [hands('prizePoints', 10), ['40', '29', ''], [40, 29, 21]],
  [hands('prizePoints', 10), ['40', '', ''], null],
  [hands('stakes', 10), ['7', ''], null],
  [DECKEL, ['3', ''], [3, 0]],
  [DECKEL, ['0', ''], null],
])('completes in %j the scores %j', (match, typed, expected) => {
  expect(scoresOf(match, typed)).toEqual(expected);
});
