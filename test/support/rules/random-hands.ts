import {
  type Card,
  CARD_VERBS,
  CARDS,
  type Deal,
  dealHand,
  decideMove,
  evolveHand,
  type Hand,
  type HandEvent,
  legalMoves,
  type Move,
  OPTION_CATALOGUE,
  OPTION_NAMES,
  PACK,
  PLAIN_VERBS,
  rankOf,
  resolveRules,
  type SeatedMove,
  sideCount,
  SUIT_VERBS,
  suitOf,
  SUITS,
} from '@gaigel/rules';
import fc from 'fast-check';

export const SEED = 101;

/** Gives a whole number below the bound. */
export type Random = (bound: number) => number;

export function seededRandom(seed: number): Random {
  let state = seed;
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[random(items.length)]!;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const rest = [...items];
  return items.map(() => rest.splice(random(rest.length), 1)[0]!);
}

export function upTo(count: number): number[] {
  return [...Array(count).keys()];
}

export function randomDeal(rules: Record<string, unknown>, random: Random): Deal {
  const resolved = resolveRules(rules);
  if (!resolved.ok) throw new Error(resolved.message);
  const { preset, options } = resolved;
  return {
    preset,
    options,
    dealer: random(options.players),
    knock: random(2) === 0,
    deck: shuffled(PACK, random),
    lots: shuffled(upTo(sideCount(options.players)), random),
  };
}

export const anyRules = fc
  .record(
    Object.fromEntries(
      OPTION_NAMES.map((name) => [name, fc.constantFrom<unknown>(...OPTION_CATALOGUE[name].values)]),
    ),
  )
  .map((rules) => {
    if (rules.players !== 6) return { ...rules, handSize: 5 };
    return rules.handSize === 4 ? { ...rules, fiveSevens: false, aufDissle: false, aufFarbe: false } : rules;
  });

const isSeven = (card: Card): boolean => rankOf(card) === '7';

/** A fair shuffle hardly ever deals a hand that can play for five, so some decks bring such cards to the top. */
const FAVOURED: (((card: Card) => boolean) | null)[] = [
  null,
  null,
  isSeven,
  isSeven,
  (card) => suitOf(card) === 'H',
  (card) => 'KO'.includes(rankOf(card)),
];

/** This generates a deal under any valid options, and the seed for the choices made in it. */
export const anyDeal = fc.noBias(fc.tuple(anyRules, fc.nat())).map(([rules, seed]) => {
  const random = seededRandom(seed);
  const deal = randomDeal(rules, random);
  const favoured = pick(FAVOURED, random);
  const stacked = upTo(PACK.length)
    .filter((index) => favoured?.(deal.deck[index]!))
    .slice(0, pick([4, 4, 8, 12], random));
  const order = new Set([...stacked, ...upTo(PACK.length)]);
  const deck = [...order].map((index) => deal.deck[index]!);
  return { deal: { ...deal, deck }, seed };
});

export interface Step extends SeatedMove {
  before: Hand;
  events: HandEvent[];
  after: Hand;
}

export interface PlayedHand {
  steps: Step[];
  events: HandEvent[];
  hand: Hand;
}

/** No hand has as many moves: 48 cards, and a handful of melds, robs and calls. */
const MOVE_LIMIT = 80;

/** Plays until `choose` has no move, through `decideMove` and `evolveHand` as a table does. */
export function playHand(deal: Deal, choose: (hand: Hand) => SeatedMove | null): PlayedHand {
  const dealt = dealHand(deal);
  const steps: Step[] = [];
  let { hand } = dealt;
  for (let chosen = choose(hand); chosen !== null; chosen = choose(hand)) {
    if (steps.length === MOVE_LIMIT) throw new Error('The hand does not end.');
    const decision = decideMove(hand, chosen.seat, chosen.move);
    if (!decision.ok) throw new Error(decision.message);
    const after = decision.events.reduce<Hand>(evolveHand, hand);
    steps.push({ ...chosen, before: hand, events: decision.events, after });
    hand = after;
  }
  return { steps, events: [...dealt.events, ...steps.flatMap((step) => step.events)], hand };
}

/** Any seat makes any legal move, but calls are rare, so that most hands get far, and announcing is not. */
export function playAtRandom(deal: Deal, seed: number): PlayedHand {
  const random = seededRandom(seed);
  return playHand(deal, (hand) => {
    const mayCall = random(40) === 0;
    const moves = upTo(deal.options.players)
      .flatMap((seat) => legalMoves(hand, seat).map((move) => ({ seat, move })))
      .filter(({ move }) => mayCall || (move.verb !== 'aus' && move.verb !== 'challenge'));
    const announcements = moves.filter(({ move }) => move.verb === 'aufSiebener' || move.verb === 'aufFarbe');
    if (announcements.length > 0 && random(2) === 0) return pick(announcements, random);
    return moves.length === 0 ? null : pick(moves, random);
  });
}

/** This lists every move that can be written down, including a challenge to a side that no table has. */
export const EVERY_MOVE: Move[] = [
  ...CARD_VERBS.flatMap((verb) => CARDS.map((card) => ({ verb, card }))),
  ...SUIT_VERBS.flatMap((verb) => SUITS.map((suit) => ({ verb, suit }))),
  ...PLAIN_VERBS.map((verb) => ({ verb })),
  ...upTo(4).map((side): Move => ({ verb: 'challenge', side })),
];
