import fc from 'fast-check';
import {
  anyDeal,
  EVERY_MOVE,
  playAtRandom,
  type PlayedHand,
  SEED,
  upTo,
} from '../../../test/support/rules/random-hands';
import { cardOf, sevenOf } from './card-set';
import {
  actionOf,
  cloneHand,
  type Deal,
  dealHand,
  decideMove,
  END_REASONS,
  evolveHand,
  type Hand,
  type HandEvent,
  isHandEvent,
  legalMoves,
  PACK,
  parseHandRecord,
  pointsOf,
  printMove,
  recordOf,
  refereeRecord,
  refusedCards,
  stepHand,
  turnOf,
  VERBS,
  viewHand,
} from './index';
import { sortedCards } from './pile';

function forRandomHands(numRuns: number, check: (played: PlayedHand, deal: Deal) => void) {
  fc.assert(
    fc.property(anyDeal, ({ deal, seed }) => check(playAtRandom(deal, seed), deal)),
    { seed: SEED, numRuns },
  );
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

describe('a hand under any options', () => {
  it('conserves the cards', () => {
    const pack = PACK.toSorted().join();
    forRandomHands(200, ({ steps }) => {
      for (const { after } of steps) {
        const claimed = after.claimant === null ? [] : [sevenOf(after.trumps)];
        const held = after.seats.flatMap((seat) => sortedCards(seat.held));
        const elsewhere = [...after.talon, ...after.plays, ...claimed].map(cardOf);
        expect([...held, ...elsewhere].sort().join()).toBe(pack);
      }
    });
  });

  it('conserves the points', () => {
    forRandomHands(300, ({ hand, events }) => {
      const { points, pastTricks, melds, result } = viewHand(hand, 'open');
      const inTricks = sum(pastTricks.flatMap(({ plays }) => plays.map(({ card }) => pointsOf(card))));
      const bonuses = sum(events.map((event) => (event.type === 'BonusAwarded' ? event.points : 0)));
      expect(sum(points)).toBe(inTricks + bonuses + sum(melds.map((meld) => meld.points)));
      if (result?.reason === 'playedOut') expect(inTricks).toBe(240);
      if (result?.prize) expect(sum(result.prize)).toBe(9);
    });
  });

  it('ends, exactly once, after every kind of move and for every reason', () => {
    const seen = new Set<string>();
    forRandomHands(1500, ({ hand, events, steps }) => {
      expect(turnOf(hand)).toBeNull();
      expect(events.filter((event) => event.type === 'HandEnded')).toEqual([events.at(-1)]);
      for (const { move } of steps) seen.add(`move ${move.verb}`);
      seen.add(`end ${hand.result!.reason}`);
    });
    const all = [...VERBS.map((verb) => `move ${verb}`), ...END_REASONS.map((reason) => `end ${reason}`)];
    expect(all.filter((kind) => !seen.has(kind))).toEqual([]);
  });

  it('accepts a move exactly when it is listed as legal', () => {
    forRandomHands(100, ({ steps, hand: last }, deal) => {
      for (const hand of [...steps.map((step) => step.before), last]) {
        const seats = upTo(deal.options.players + 1);
        const listed = seats.flatMap((seat) => legalMoves(hand, seat).map((move) => printMove(seat, move)));
        const accepted = seats.flatMap((seat) =>
          EVERY_MOVE.filter((move) => decideMove(hand, seat, move).ok).map((move) => printMove(seat, move)),
        );
        expect(listed.sort()).toEqual(accepted.sort());
      }
    });
  });

  it('names a rule for exactly those cards of the seat on turn that no move plays', () => {
    forRandomHands(100, ({ steps }, deal) => {
      for (const { before: hand } of steps) {
        for (const seat of upTo(deal.options.players)) {
          const { cards, legalMoves: legal, turn } = viewHand(hand, seat);
          const unplayable = cards.filter(
            (card) => !legal.some((move) => 'card' in move && move.card === card),
          );
          const refused = refusedCards(hand, seat);
          expect(refused.map(({ card }) => card).sort()).toEqual(
            seat === turn ? [...new Set(unplayable)].sort() : [],
          );
          for (const { card, rule } of refused) {
            const verb = legal.some((move) => move.verb === 'play') ? 'play' : 'trumpLead';
            expect(decideMove(hand, seat, { verb, card })).toMatchObject({ rule });
          }
        }
      }
    });
  });

  it('is the same whether stepped in place or folded from stored events', () => {
    forRandomHands(150, ({ steps, events }, deal) => {
      const { hand } = dealHand(deal);
      for (const { seat, move, after } of steps) {
        stepHand(hand, seat, actionOf(move));
        expect(JSON.stringify(hand)).toBe(JSON.stringify(after));
      }
      const stored: HandEvent[] = JSON.parse(JSON.stringify(events));
      expect(stored.filter(isHandEvent).reduce<Hand | null>(evolveHand, null)).toEqual(hand);
    });
  });

  it('is changed neither by deciding, nor by evolving, nor through a clone', () => {
    forRandomHands(100, ({ steps }) => {
      for (const { before, seat, move, events } of steps) {
        const snapshot = JSON.stringify(before);
        decideMove(before, seat, move);
        events.reduce<Hand>(evolveHand, before);
        stepHand(cloneHand(before), seat, actionOf(move));
        expect(JSON.stringify(before)).toBe(snapshot);
      }
    });
  });

  it('can be viewed after any single event, and after a trip through JSON', () => {
    forRandomHands(40, ({ events }) => {
      let hand: Hand | null = null;
      for (const event of events) {
        hand = evolveHand(hand, event);
        expect(viewHand(JSON.parse(JSON.stringify(hand)), 0)).toEqual(viewHand(hand, 0));
      }
    });
  });

  it('gives the same events when its record is refereed', () => {
    forRandomHands(200, ({ events }) => {
      const record = parseHandRecord(JSON.parse(JSON.stringify(recordOf(events))));
      if (!record.ok) throw new Error(record.message);
      expect(refereeRecord(record)).toMatchObject({ events, illegal: null });
    });
  });
});
