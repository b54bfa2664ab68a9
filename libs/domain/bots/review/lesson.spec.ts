import { markOf } from './decision';
import { lessonFor, lessonOfMatch } from './lesson';
import type { ReviewedMove } from './part';

/** `draw` is what the move's draw did to side 0. */
const move = (seat: number, loss: number, { draw = 0, standIn = false } = {}) =>
  ({
    seat,
    standIn,
    chances: [0.5 + draw, 0.5 - draw],
    beforeDraw: [0.5, 0.5],
    decision: { loss, mark: markOf(loss, 0) },
  }) as ReviewedMove;

/** Gives seat 0's lesson at a table of four. */
function lessonOf(dealt: number, moves: ReviewedMove[], isWon = false) {
  const end = { ...move(1, 0), chances: [+isWon, +!isWon], beforeDraw: null };
  return lessonFor(0, 4, [dealt, 1 - dealt], [...moves, end]);
}

it("picks the player's own costliest move, whatever the others and a stand-in did", () => {
  const moves = [move(0, 0.05), move(2, 0.5), move(0, 0.12), move(1, 0.6), move(0, 0.4, { standIn: true })];
  expect(lessonOf(0.2, [...moves, move(3, 0, { draw: -0.1 })])).toEqual({
    verdict: 'mistake',
    costliest: { index: 2, loss: 0.12 },
    balance: { deal: -0.3, draws: -0.1, ownLoss: 0.17, partnerLoss: 0.5, standInLoss: 0.4 },
  });
});

it.each([
  ['badCards', 0.2, [move(2, 0.1)]],
  ['badCards', 0.55, [move(0, 0, { draw: -0.3 })]],
  ['partnerMistakes', 0.4, [move(2, 0.25)]],
  ['standInMistakes', 0.5, [move(0, 0.25, { standIn: true })]],
  ['smallLosses', 0.45, Array(6).fill(move(0, 0.03))],
  // The draws made up for the deal, and an opponent's mistake is no cause of defeat.
  ['noClearCause', 0.2, [move(1, 0.5, { draw: 0.25 })]],
])('blames a defeat without a mistake on %s', (verdict, dealt, moves) => {
  expect(lessonOf(dealt, moves)).toMatchObject({ verdict, costliest: null });
  expect(lessonOf(dealt, moves, true).verdict).toBe('wellPlayed');
});

it('finds the costliest move of a match in a won hand too, and otherwise judges by the lost hands', () => {
  const hand = (dealt: number, loss: number, isWon: boolean) => ({
    lesson: lessonOf(dealt, [move(0, loss)], isWon),
    isWon,
  });
  expect(
    lessonOfMatch([hand(0.5, 0.1, false), hand(0.5, 0.3, true), hand(0.5, 0, false)], false),
  ).toMatchObject({
    verdict: 'mistake',
    hand: 1,
    costliest: { loss: 0.3 },
  });
  const flawless = [hand(0.2, 0, false), hand(0.9, 0, true), hand(0.3, 0, false)];
  expect(lessonOfMatch(flawless, false)).toMatchObject({
    verdict: 'badCards',
    hand: null,
    balance: { deal: -0.25 },
  });
  expect(lessonOfMatch(flawless, true).verdict).toBe('wellPlayed');
});
