import {
  type Card,
  type Deal,
  PACK,
  parseMove,
  printMove,
  refereeRecord,
  resolveRules,
  VERBS,
} from '@gaigel/rules';
import fc from 'fast-check';
import { anyDeal, playAtRandom, SEED, seededRandom } from '../../../../test/support/rules/random-hands';
import { botViewOf } from '../common/bot-view';
import { markOf, scoreOfLoss } from './decision';
import { missedIn } from './missed';
import { reviewPart } from './part';
import { reviewHand } from './review';
import { type History, timelineOf } from './timeline';

const FEW = 20;
const hands = (count: number) =>
  fc
    .sample(anyDeal, { numRuns: count, seed: SEED })
    .map(({ deal, seed }) => ({ deal, ...playAtRandom(deal, seed) }));

/** Deals to two players, with seat 0 to lead. The turned card comes first, then the talon from its top. */
function historyOf(first: string, second: string, rest: string, moves: string, rules: object = {}): History {
  const resolved = resolveRules({ players: 2, ...rules });
  if (!resolved.ok) throw new Error(resolved.message);
  const top = `${first} ${second} ${rest}`.split(' ') as Card[];
  const others = [...PACK];
  for (const card of top) others.splice(others.indexOf(card), 1);
  const deal: Deal = { ...resolved, dealer: 1, knock: true, deck: [...top, ...others], lots: [0, 1] };
  const { events, illegal } = refereeRecord({
    deal,
    moves: moves.split(', ').filter(Boolean).map(parseMove) as any,
  });
  if (illegal) throw new Error(illegal.message);
  return events;
}

/** After the first trick seat 0 can meld 80 and has 22: 102 in all. */
const rich = (moves: string) =>
  historyOf('EA HK HO HK HO', 'EA BU BU SU S7', 'HA H7 B7 S7 E7 E7 B7', `0 geElfen EA, 1 play EA, ${moves}`);
const missed = (history: History) =>
  missedIn(timelineOf(history)).map(({ index, seat, move }) => `${index}: ${printMove(seat, move)}`);

it('judges every kind of move, at every table size and under any options', () => {
  const untried = new Set<string>(VERBS.filter((verb) => verb !== 'trumpLead'));
  const sizes = new Set<number>();
  for (const { events, steps, hand } of hands(150)) {
    const index = steps.findIndex(({ move }) => untried.delete(move.verb));
    if (index < 0) continue;
    const { chances, decision } = reviewPart({ history: events, part: index + 1, samples: FEW });
    const { alternatives, loss } = decision!;
    const made = alternatives.filter(({ isMade }) => isMade);
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1);
    expect(made.map(({ move }) => move)).toEqual([steps[index]!.move]);
    expect(loss).toBeCloseTo(alternatives.find(({ isAdvised }) => isAdvised)!.chance - made[0]!.chance);
    sizes.add(hand.seats.length);
  }
  expect([untried, sizes]).toEqual([new Set(), new Set([2, 3, 4, 6])]);
});

it('reviews a hand that the deal decided', () => {
  const history = historyOf('E7 E7 B7 B7 H7', 'EA EA ET ET EK', 'HO', '', { fiveSevens: true });
  expect(reviewHand(history, FEW)).toMatchObject({
    chances: [1, 0],
    moves: [],
    seats: [{ accuracy: null }, {}],
  });
});

it('judges a move alike whatever lies hidden from its seat, though the curve changes', () => {
  const random = seededRandom(SEED);
  let [compared, curvesChanged] = [0, 0];
  for (const { deal, steps } of hands(16)) {
    const moves = steps.slice(0, 1 + random(Math.min(steps.length, 16) || 1));
    if (moves.length === 0) continue;
    const seen = (history: History) => {
      const { before, seat } = timelineOf(history).moves.at(-1)!;
      return JSON.stringify(botViewOf(before.hand, before.history, seat, false));
    };
    const original = refereeRecord({ deal, moves }).events;
    let [deck, swapped] = [deal.deck, original];
    for (let tries = 0; tries < 20; tries++) {
      const [here, there] = [random(PACK.length), random(PACK.length)];
      const next = deck.with(here, deck[there]!).with(there, deck[here]!);
      const { events, illegal } = refereeRecord({ deal: { ...deal, deck: next }, moves });
      if (!illegal && seen(events) === seen(original)) [deck, swapped] = [next, events];
    }
    const [one, other] = [original, swapped].map((history) =>
      reviewPart({ history, part: moves.length, samples: FEW }),
    );
    expect(other!.decision).toEqual(one!.decision);
    if (one!.decision && swapped !== original) compared++;
    if (String(one!.chances) !== String(other!.chances)) curvesChanged++;
  }
  expect([compared > 10, curvesChanged > 5]).toEqual([true, true]);
});

it('reads a signal only for the seats that saw it', () => {
  const { events } = hands(20).find(({ hand, steps }) => hand.seats.length === 4 && steps.length > 8)!;
  const [dealt, ...later] = events;
  const { seat } = timelineOf(events).moves[0]!;
  const sender = (seat + 1) % 4;
  const judged = (...signals: History) =>
    reviewPart({ history: [dealt!, ...signals, ...later], part: 1, samples: 40 }).decision;
  const signal = (...seenBy: number[]) =>
    ({ type: 'SignalSent', seat: sender, signal: { kind: 'strongInTrumps', suit: null }, seenBy }) as const;
  expect(judged(signal((sender + 2) % 4))).toEqual(judged());
  expect(judged(signal((sender + 2) % 4, seat))).not.toEqual(judged());
});

it('marks an Übergaigeln and a false Aus as blunders, and names the Aus that was missed', () => {
  const history = rich('0 meld H, 0 meld H, 0 play HK, 1 challenge 0');
  const { moves, seats } = reviewHand(history, FEW);
  expect(moves.map(({ chances }) => chances[0]).slice(2)).toEqual([1, 1, 0, 0]);
  expect(moves.map(({ decision }) => decision?.mark ?? null).slice(2)).toEqual([null, null, 'blunder', null]);
  expect(moves[4]!.decision).toMatchObject({ loss: 1, error: 0 });
  expect(moves[4]!.decision!.alternatives[0]).toMatchObject({
    move: { verb: 'aus' },
    chance: 1,
    isAdvised: true,
  });
  expect(missed(history)).toContain('4: 0 aus');
  expect(seats[0]!.marks.blunder).toBe(1);
  expect(seats[0]!.lesson).toMatchObject({ verdict: 'mistake', costliest: { index: 4, loss: 1 } });
  expect(moves[4]!.decision!.reason).toEqual({
    kind: 'missedAus',
    card: null,
    points: 102,
    made: 0,
    advised: 1,
  });

  const early = reviewHand(rich('0 aus'), FEW).moves[2]!.decision!;
  expect(early.reason).toMatchObject({ kind: 'falseAus', points: 22 });
  expect([early.mark, early.alternatives.at(-1)]).toEqual([
    'blunder',
    { move: { verb: 'aus' }, followUp: [], chance: 0, isMade: true, isAdvised: false, isGood: false },
  ]);
});

it('weighs a wrong challenge out of turn against waiting', () => {
  const history = historyOf(
    'EA B7 S7 SU BU',
    'E7 HA HA HT HT',
    'HU',
    '0 geElfen EA, 1 play E7, 1 challenge 0',
  );
  const { alternatives, mark, reason } = reviewHand(history, 60).moves[2]!.decision!;
  expect(reason!.kind).toBe('falseChallenge');
  expect([mark, alternatives.map(({ move }) => move?.verb ?? 'wait')]).toEqual([
    'blunder',
    ['wait', 'challenge'],
  ]);
});

it("leaves a stand-in's moves out of the seat's accuracy", () => {
  const history = rich('0 aus');
  const byStandIn = history.map((event) =>
    event.type === 'AusCalled' ? { ...event, standIn: true as const } : event,
  );
  const [own, stoodIn] = [history, byStandIn].map((each) => reviewHand(each, FEW));
  expect(stoodIn!.moves[2]).toEqual({ ...own!.moves[2], standIn: true });
  expect([own!.seats[0]!.marks.blunder, stoodIn!.seats[0]!.marks.blunder]).toEqual([1, 0]);
  expect(stoodIn!.seats[0]!.lesson).toMatchObject({ verdict: 'standInMistakes', costliest: null });
  expect(stoodIn!.seats[0]!.decisions).toBe(own!.seats[0]!.decisions - 1);
  expect(own!.seats[0]!.accuracy! * own!.seats[0]!.decisions).toBeCloseTo(
    stoodIn!.seats[0]!.accuracy! * stoodIn!.seats[0]!.decisions,
  );
});

it('names a meld or a rob at its last chance, and none that was made later', () => {
  expect(missed(rich('0 play HK, 1 play S7, 0 play HO, 1 play B7, 0 aus'))).toEqual([
    '4: 0 rob',
    '4: 0 meld H',
  ]);
  expect(missed(rich('0 play HK, 1 play S7, 0 rob, 0 meld H, 0 aus'))).toEqual([]);
  expect(missed(rich('0 meld H, 0 claim, 0 play HK, 1 play S7, 0 aus'))).toEqual(['4: 0 meld H']);
  expect(missed(rich('0 rob, 0 meld H, 0 meld H, 0 play HK, 1 play S7, 0 aus'))).toEqual([
    '5: 0 aus',
    '6: 1 challenge 0',
  ]);
});

it('marks no loss within three standard errors, and grades the rest by size', () => {
  const marks = [
    [0.3, 0.1],
    [0.3, 0.09],
    [0.1, 0.01],
    [0.04, 0.01],
    [0.039, 0],
    [-0.3, 0],
  ].map(([loss, error]) => markOf(loss!, error!));
  expect(marks).toEqual([null, 'blunder', 'mistake', 'inaccuracy', null, null]);
  expect([-0.1, 0, 0.05, 0.2, 1].map(scoreOfLoss)).toEqual([1, 1, 0.75, 0, 0]);
});

it('marks neither of two moves that are equally good, and lets the loss fall below zero', () => {
  // Blatt and Schellen mirror each other, so neither Unter is the better lead; the best of the noisy figures would say so.
  const leads = ['BU', 'SU'].map((card) =>
    historyOf('BU SU HA HT HU', 'EA EA ET ET EK', 'HO', `0 hoeherHat ${card}`),
  );
  const losses = [40, 80, 120, 160, 200].flatMap((samples) =>
    leads.map((history) => reviewPart({ history, part: 1, samples }).decision!),
  );
  expect(losses.filter(({ mark }) => mark)).toEqual([]);
  expect(Math.min(...losses.map(({ loss }) => loss))).toBeLessThan(0);
});

it('names a challenge that was missed', () => {
  const history = rich('0 meld H, 0 meld H, 0 play HK, 1 play S7');
  const { decision } = reviewPart({ history, part: 6, samples: FEW });
  expect(decision).toMatchObject({ loss: 1, reason: { kind: 'missedChallenge' } });
});

it('measures the luck of a draw against the same trick with the talon shuffled', () => {
  const luckOf = (draws: string) => {
    const history = historyOf('EA HK BU SU S7', 'E7 BK SO BO SK', `HU ${draws}`, '0 geElfen EA, 1 play E7');
    expect(reviewPart({ history, part: 1, samples: FEW }).beforeDraw).toBeNull();
    const { chances, beforeDraw } = reviewPart({ history, part: 2, samples: 400 });
    return { before: beforeDraw![0]!, luck: chances[0]! - beforeDraw![0]! };
  };
  // The Herz-Ober makes seat 0's forty.
  const [good, bad] = [luckOf('HO B7'), luckOf('B7 HA')];
  expect(good.before).toBe(bad.before);
  expect([good.luck > 0.1, bad.luck < -0.05]).toEqual([true, true]);
});
