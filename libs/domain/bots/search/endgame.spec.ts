import {
  actionOf,
  cloneHand,
  dealHand,
  decideMove,
  evolveHand,
  type Hand,
  hasUncalledWin,
  legalMoves,
  type Move,
  pointsOf,
  sideAt,
  stepHand,
  turnOf,
} from '@gaigel/rules';
import { pick, randomDeal, seededRandom, upTo } from '../../../../test/support/rules/random-hands';
import { askBot, botViewOf } from '../index';
import { isSmallEndgame, winsByForce } from './endgame';

function after(hand: Hand, seat: number, move: Move) {
  const decision = decideMove(hand, seat, move);
  if (!decision.ok) throw new Error(decision.message);
  return decision.events.reduce<Hand>(evolveHand, hand);
}

const cardsOf = (hand: Hand, seat: number) => legalMoves(hand, seat).filter((move) => 'card' in move);

function routineOf(hand: Hand) {
  const seats = upTo(hand.rules.players).map((position) => (hand.leader + position) % hand.rules.players);
  const moves = seats.flatMap((seat) => legalMoves(hand, seat).map((move) => ({ seat, move })));
  return moves.find(
    ({ seat, move }) => move.verb === 'meld' || (move.verb === 'aus' && hasUncalledWin(hand, seat)),
  );
}

/** Searches the whole game tree, using the same functions as a table. */
function isWon(hand: Hand, side: number): boolean {
  if (hand.result) return hand.result.ranking[0] === side;
  const routine = routineOf(hand);
  if (routine) return isWon(after(hand, routine.seat, routine.move), side);
  const seat = turnOf(hand)!;
  const outcomes = cardsOf(hand, seat).map((move) => isWon(after(hand, seat, move), side));
  return sideAt(hand, seat) === side ? outcomes.includes(true) : !outcomes.includes(false);
}

function cheapCard(hand: Hand, seat: number, random: ReturnType<typeof seededRandom>) {
  const cards = upTo(2).map(() => pick(cardsOf(hand, seat), random));
  return cards.sort((a, b) => pointsOf(a.card) - pointsOf(b.card))[0]!;
}

/** Plays at random up to a small endgame. Hands last, since cheap cards go first and nobody melds early. */
function endgames(players: number, seeds: number[]) {
  return seeds.flatMap((seed) => {
    const random = seededRandom(seed);
    const { hand, events } = dealHand(randomDeal({ players }, random));
    while (!isSmallEndgame(hand) || routineOf(hand)) {
      const seat = turnOf(hand)!;
      const step = (hand.talon.length === 0 && routineOf(hand)) || {
        seat,
        move: cheapCard(hand, seat, random),
      };
      stepHand(hand, step.seat, actionOf(step.move), events);
      if (hand.sides.some(({ points }) => points > 100)) return [];
    }
    return [{ hand, history: events }];
  });
}

it.each([2, 3, 4, 6])('solves endgames of %i players as trying everything does', (players) => {
  const outcomes = endgames(players, upTo(100))
    .slice(0, 20)
    .map(({ hand }, index) => {
      const side = index % hand.rules.sides;
      const outcome = isWon(hand, side);
      expect(winsByForce(cloneHand(hand), side)).toBe(outcome);
      return outcome;
    });
  expect(new Set(outcomes)).toEqual(new Set([true, false]));
});

it('lets expert win every endgame of two that can be won, where club does not', () => {
  const misses = { expert: 0, club: 0 };
  // Club rarely goes wrong here; it does with the last two seeds.
  for (const { hand, history } of endgames(2, [...upTo(60), 102, 2291])) {
    const seat = turnOf(hand)!;
    if (!isWon(hand, seat)) continue;
    for (const level of ['expert', 'club'] as const) {
      const answer = askBot({ level, view: botViewOf(hand, history, seat, false), seed: 0, playouts: 20 });
      if (!isWon(after(hand, seat, (answer as { move: Move }).move), seat)) misses[level]++;
    }
  }
  expect(misses.expert).toBe(0);
  expect(misses.club).toBeGreaterThan(0);
});
