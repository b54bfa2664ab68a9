import {
  ACES,
  type Card,
  cardsOfSuit,
  countIn,
  type Hand,
  has,
  heldBy,
  idOf,
  only,
  PACK,
  sevenOf,
  suitIdOf,
  viewHand,
} from '@gaigel/rules';
import fc from 'fast-check';
import { momentsOf, playLevels, Position } from '../../../../test/support/bots/positions';
import {
  anyDeal,
  playAtRandom,
  randomDeal,
  SEED,
  seededRandom,
  upTo,
} from '../../../../test/support/rules/random-hands';
import { recall } from '../common/knowledge';
import { meanOf } from '../common/statistics';
import { type BotView, botViewOf, Rng, Sampler } from '../index';
import { closeCardLikelihood, quickCardLikelihood, SPREADS } from './card-likelihoods';
import type { CardLikelihood } from './card-tracker';
import type { Reading } from './evidence';

function samples(view: BotView, count = 100, reading: Reading = 'quick') {
  const sampler = new Sampler(view, new Rng(1), reading);
  return upTo(count).map(() => sampler.next());
}

function shareHolding(hands: Hand[], seat: number, card: Card) {
  return hands.filter((hand) => has(heldBy(hand, seat).once, idOf(card))).length / hands.length;
}

function allCards(hand: Hand) {
  const held = hand.seats.flatMap((_, seat) => viewHand(hand, seat).cards.map(idOf));
  const underTalon = hand.claimant === null ? [] : [sevenOf(hand.trumps)];
  return [...held, ...underTalon, ...hand.talon, ...hand.plays].sort();
}

it('deals the whole pack so that the seat sees what it sees, after any play under any options', () => {
  fc.assert(
    fc.property(anyDeal, ({ deal, seed }) => {
      const moments = momentsOf(playAtRandom(deal, seed).events);
      for (const { hand, history } of moments.filter((_, index) => (index + seed) % 9 === 0)) {
        const seat = (seed + history.length) % deal.options.players;
        for (const sample of samples(
          botViewOf(hand, history, seat, false),
          3,
          seed % 2 ? 'close' : 'quick',
        )) {
          expect(viewHand(sample, seat)).toEqual(viewHand(hand, seat));
          expect(allCards(sample)).toEqual(PACK.map(idOf).sort());
          expect(sample.sides).toEqual(hand.sides);
        }
      }
    }),
    { seed: SEED, numRuns: 30 },
  );
});

const HANDS = ['EA B7 BU SU S7', 'E7 BT ST SO BO', 'EU SK SO H7 B7', 'EO BU ST S7 BK'];

it('leaves melded and robbed cards with their seat until they are played', () => {
  const position = new Position(HANDS, 'HA');
  position.play('0 geElfen EA, 1 play E7, 2 play EU, 3 play EO, 2 meld S, 0 play B7, 1 play BO, 2 rob');
  const before = samples(position.view(1));
  expect((['SK', 'SO', 'HA'] as const).map((card) => shareHolding(before, 2, card))).toEqual([1, 1, 1]);
  const after = samples(position.play('2 play SK').view(1));
  expect(shareHolding(after, 2, 'SK')).toBeLessThan(0.5);
  expect(shareHolding(after, 2, 'SO')).toBe(1);
});

it('lays a card face down that fits the opening', () => {
  const leads = (move: string) =>
    samples(new Position(HANDS, 'HA').play(move).view(1)).map(({ plays }) => plays[0]!);
  const trumps = cardsOfSuit(suitIdOf(idOf('HA')));
  const [hoeher, alte] = [leads('0 hoeherHat B7'), leads('0 zweiteAlte EA')];
  expect(hoeher.filter((card) => has(ACES | trumps, card))).toEqual([]);
  expect(new Set(hoeher).size).toBeGreaterThan(5);
  expect(new Set(alte)).toEqual(new Set((['EA', 'BA', 'SA'] as const).map(idOf)));
});

it('gives nothing but trumps to a seat that played one in the first trick', () => {
  const position = new Position(['HA HT HK HU H7', ...HANDS.slice(1)], 'HO').play('0 trumpLead HU');
  for (const hand of samples(position.view(1)))
    expect(countIn(heldBy(hand, 0), cardsOfSuit(hand.trumps))).toBe(4);
});

it('gives an announcer its four sevens', () => {
  const position = new Position(['E7 B7 S7 S7 EA', 'EK BT ST SO BO'], 'HA', {
    rules: { preset: 'wikipedia' },
  });
  for (const hand of samples(position.play('0 aufSiebener').view(1))) {
    expect(viewHand(hand, 0).cards.filter((card) => card.endsWith('7'))).toHaveLength(4);
  }
});

it('gives no card of a suit to a seat that did not follow it once the talon was empty', () => {
  let voids = 0;
  for (const seed of upTo(6)) {
    const { history } = playLevels(randomDeal({ players: 6 }, seededRandom(seed)), () => 'random', seed);
    const moments = momentsOf(history);
    moments.slice(0, -1).forEach(({ hand, next }, index) => {
      const lead = viewHand(hand, 'open').trick[0]?.card;
      if (next.type !== 'CardPlayed' || hand.talon.length > 0 || !lead || lead[0] === next.card[0]) return;
      const after = moments[index + 1]!;
      const suit = cardsOfSuit(suitIdOf(idOf(lead)));
      for (const sample of samples(botViewOf(after.hand, after.history, (next.seat + 1) % 6, false), 20)) {
        expect(heldBy(sample, next.seat).once & suit).toBe(0);
      }
      voids++;
    });
  }
  expect(voids).toBeGreaterThan(5);
});

it('deals evenly where nothing is known', () => {
  // There are two copies among 42 unseen cards, of which the seat holds five.
  const expected = 1 - (37 * 36) / (42 * 41);
  const hands = samples(new Position(HANDS, 'HA').view(0), 3000);
  for (const seat of [1, 2, 3])
    expect(Math.abs(shareHolding(hands, seat, 'BA') - expected)).toBeLessThan(0.04);
});

it('mostly believes a signal, but allows for a lie', () => {
  const position = new Position(HANDS, 'HA').signal(2, { kind: 'ace', suit: 'B' }, [0]);
  const share = shareHolding(samples(position.view(0, true), 1000), 2, 'BA');
  expect(share).toBeGreaterThan(0.8);
  expect(share).toBeLessThan(1);
});

it.each([
  ['koenigOrOber', ['BK', 'BO']],
  ['lead', ['BA', 'BT']],
] as const)("reads a partner's signal %s in a plain suit", (kind, cards) => {
  const position = new Position(HANDS, 'HA');
  const share = () =>
    samples(position.view(0), 1000).filter((hand) =>
      cards.some((card) => has(heldBy(hand, 2).once, idOf(card))),
    ).length / 1000;
  expect(share()).toBeLessThan(0.5);
  position.signal(2, { kind, suit: 'B' }, [0]);
  expect(share()).toBeGreaterThan(0.7);
});

it("takes a partner's silence for a lack of Asse, but only at a table with signals, and never for certain", () => {
  const position = new Position(HANDS, 'HA');
  const [without, withSignals] = [false, true].map((winken) =>
    shareHolding(samples(position.view(0, winken), 3000), 2, 'BA'),
  );
  expect(withSignals).toBeLessThan(0.75 * without!);
  expect(withSignals).toBeGreaterThan(0.25 * without!);
});

it('suspects an Ass with the partner of an opponent who leads its suit', () => {
  const shares = { led: 0, other: 0 };
  for (const suit of ['B', 'S'] as const) {
    const position = new Position(
      ['EA B7 S7 HT HT', 'E7 EK EK EO EO', 'EU BK BO SK SO', 'E7 BU SU BT ST'],
      'HU',
      { talon: 'HK ET ET HO' },
    );
    position.play(`0 geElfen EA, 1 play E7, 2 play EU, 3 play E7, 0 play ${suit}7`);
    const hands = samples(position.view(1, true), 2000, 'close');
    shares.led += shareHolding(hands, 2, `${suit}A`);
    shares.other += shareHolding(hands, 2, suit === 'B' ? 'SA' : 'BA');
  }
  expect(shares.led).toBeGreaterThan(1.3 * shares.other);
});

it('doubts that a seat which let a fat trick go holds a low trump', () => {
  const position = new Position(['EA BA BU SU S7', 'E7 BT ST SO B7'], 'HU', { talon: 'EU EU EO EO' });
  const withTrump = () =>
    samples(position.view(0), 500).filter((hand) => has(heldBy(hand, 1).once, idOf('HU'))).length;
  position.play('0 geElfen EA, 1 play E7, 0 play BA');
  const before = withTrump();
  position.play('1 play B7');
  expect(withTrump()).toBeLessThan(before * 0.7);
});

it("learns from a beginner's cards too, though a close reading expects a club player", () => {
  const errors = { close: 0, none: 0 };
  for (const seed of upTo(60)) {
    const { history } = playLevels(randomDeal({ players: 2 }, seededRandom(seed)), () => 'beginner', seed);
    const moment = momentsOf(history).find(({ hand }) => hand.trickWinners.length === 6);
    if (!moment) continue;
    const hands = samples(botViewOf(moment.hand, moment.history, 0, false), 100, 'close');
    for (const card of upTo(24)) {
      const heldIn = (hand: Hand) => countIn(heldBy(hand, 1), only(card));
      const unseenIn = (hand: Hand) =>
        heldIn(hand) + hand.talon.slice(1).filter((each) => each === card).length;
      const even = (unseenIn(moment.hand) * 5) / (moment.hand.talon.length + 4);
      errors.close += (meanOf(hands.map(heldIn)) - heldIn(moment.hand)) ** 2;
      errors.none += (even - heldIn(moment.hand)) ** 2;
    }
  }
  expect(errors.close).toBeLessThan(0.94 * errors.none);
});

it("finds a club player's real hand likelier by a close reading of its cards than by a quick one", () => {
  const evidence = { quick: 0, close: 0 };
  let cards = 0;
  for (const seed of upTo(5)) {
    const { history } = playLevels(randomDeal({}, seededRandom(seed)), () => 'club', seed);
    for (const { hand, history: before, next } of momentsOf(history)) {
      if (next.type !== 'CardPlayed') continue;
      const knowledge = recall(botViewOf(hand, before, (next.seat + 1) % 4, true));
      const choice = { before: knowledge, seat: next.seat, opening: next.opening, shown: [0, 0, 0, 0] };
      const logOf = (likelihoodOf: CardLikelihood) =>
        Math.log(likelihoodOf(heldBy(hand, next.seat), idOf(next.card)));
      evidence.quick += logOf(quickCardLikelihood(choice, SPREADS.quick));
      evidence.close += logOf(closeCardLikelihood(choice, []));
      cards++;
    }
  }
  expect(evidence.quick / cards).toBeGreaterThan(Math.log(1 / 3));
  expect(evidence.close / cards).toBeGreaterThan(evidence.quick / cards + 0.1);
});
