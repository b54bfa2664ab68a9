import {
  cloneHand,
  type Hand,
  legalActions,
  numbersBelow,
  refereeRecord,
  seatInTrick,
  sideAt,
  stepHand,
  turnOf,
} from '@gaigel/rules';
import fc from 'fast-check';
import { anyDeal, playAtRandom, SEED } from '../../../../test/support/rules/random-hands';
import { couldHaveWon } from './could-have-won';
import { isFalseCall } from './plans';

const played = fc
  .sample(anyDeal, { numRuns: 150, seed: SEED })
  .map(({ deal, seed }) => ({ deal, ...playAtRandom(deal, seed) }));

/** Lets every seat, from the leader on, meld or not, and tries every order. */
function canForceWin(hand: Hand, side: number, passed = 0): boolean {
  if (hand.result) return hand.result.ranking[0] === side;
  const seats = numbersBelow(hand.rules.players).map((position) => seatInTrick(hand, position));
  const actionsOf = (seat: number) =>
    legalActions(hand, seat).filter(
      ({ verb, move }) => verb !== 'challenge' && !isFalseCall(hand, seat, move),
    );
  const caller = seats.find((seat) => actionsOf(seat).some(({ verb }) => verb === 'aus'));
  if (caller !== undefined) return sideAt(hand, caller) === side;

  const mayMeld = passed < seats.length;
  const seat = mayMeld ? seats[passed]! : turnOf(hand)!;
  const tries = actionsOf(seat)
    .filter(({ verb }) => verb.startsWith('meld') === mayMeld)
    .map((action) => () => {
      const next = cloneHand(hand);
      stepHand(next, seat, action);
      return canForceWin(next, side);
    });
  if (mayMeld) tries.push(() => canForceWin(hand, side, passed + 1));
  return sideAt(hand, seat) === side ? tries.some((wins) => wins()) : tries.every((wins) => wins());
}

/** The last point at which no side had 101. */
const lastOpenCount = (steps: { before: Hand }[]) =>
  steps.findLastIndex(({ before }) => before.sides.every(({ points }) => points < 101));

it('agrees in endgames with a search that tries everything, under any options', () => {
  const verdicts = { forcedWin: 0, forcedLoss: 0, unsettled: 0 };
  for (const { steps, events } of played.filter(({ steps }) => steps.length > 20)) {
    const after = lastOpenCount(steps) - 4;
    const { before, seat } = steps[after] ?? {};
    if (!before || before.talon.length > before.rules.players) continue;
    const { verdict } = couldHaveWon({ history: events, after, seat: seat!, samples: 20 });
    verdicts[verdict]++;
    if (verdict !== 'unsettled')
      expect(verdict === 'forcedWin').toBe(canForceWin(before, sideAt(before, seat!)));
  }
  expect(Math.min(verdicts.forcedWin, verdicts.forcedLoss)).toBeGreaterThan(5);
});

it('gives lines that are legal and end as it says, and admits when it only estimates', () => {
  const met = new Set<string>();
  for (const [number, { deal, steps, events }] of played.slice(0, 24).entries()) {
    if (steps.length === 0) continue;
    const after = number % steps.length;
    const seat = number % deal.options.players;
    const { verdict, chance, line } = couldHaveWon({ history: events, after, seat, samples: 20 });
    const { hand, illegal } = refereeRecord({ deal, moves: [...steps.slice(0, after), ...line] });
    met.add(`${verdict}${line.length > 0 ? ' with a line' : ''}`);

    expect(illegal).toBeNull();
    if (line.length > 0)
      expect(hand.result!.ranking[0] === sideAt(hand, seat)).toBe(verdict !== 'forcedLoss');
    if (verdict !== 'unsettled') expect(chance).toBe(verdict === 'forcedWin' ? 1 : 0);
  }
  expect([...met].sort()).toEqual([
    'forcedLoss with a line',
    'forcedWin with a line',
    'unsettled',
    'unsettled with a line',
  ]);
});

it('lets whoever asks be first with a call, after an Übergaigeln that nobody has caught', () => {
  const isUncaught = ({ before }: { before: Hand }) =>
    before.rules.sides === 2 && before.sides[0]!.uebergaigelt && before.sides[1]!.points < 101;
  const { steps, events } = played.find(
    ({ deal, steps }) => !deal.options.ausAfterOwnTrick && steps.some(isUncaught),
  )!;
  const after = steps.findIndex(isUncaught);
  expect([0, 1].map((seat) => couldHaveWon({ history: events, after, seat, samples: 20 }))).toEqual([
    { verdict: 'forcedWin', chance: 1, line: [{ seat: 0, move: { verb: 'aus' } }] },
    { verdict: 'forcedWin', chance: 1, line: [{ seat: 1, move: { verb: 'challenge', side: 0 } }] },
  ]);
});
