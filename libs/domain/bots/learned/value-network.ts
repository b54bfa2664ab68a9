import {
  addTo,
  ALL_CARDS,
  type CardId,
  type CardSet,
  cardsOfSuit,
  countIn,
  emptyPile,
  firstOf,
  type Hand,
  has,
  heldBy,
  higherInSuit,
  NO_CARDS,
  only,
  PAIR_CARDS,
  pairedKoenige,
  rankIdOf,
  RANKS,
  seatInTrick,
  sevenOf,
  sideAt,
  sizeOf,
  suitIdOf,
  SUITS,
  withoutFirst,
} from '@gaigel/rules';
import { matchesFaceUpCard } from '../common/beliefs';
import {
  addKinds,
  addOptions,
  HIGH_CARDS,
  InputLayout,
  KINDS,
  MAX_DRAWS,
  MIX_INPUTS,
  mixOf,
  OPTION_INPUTS,
} from './inputs';
import type { Network, SparseVector } from './network';

const POINTS_PER_KNOT = 5;
const POINT_KNOTS = 21;
/** From this many draws before the talon's end, the suits that a seat lacks begin to count. */
const LATE_DRAWS = 2;

const ofSeat = new InputLayout();
const SEAT = {
  /** By rank, and by whether the opponents hold no higher trump, one or more. */
  trump: ofSeat.next(3 * RANKS.length),
  /** By rank, and by whether an opponent and a partner hold a higher card of the suit. */
  plain: ofSeat.next(4 * RANKS.length),
  mix: ofSeat.next(MIX_INPUTS),
  forty: ofSeat.next(),
  twenties: ofSeat.next(),
  hopeOfForty: ofSeat.next(),
  hopeOfTwenty: ofSeat.next(),
  hopeOfFaceUpForty: ofSeat.next(),
  toRob: ofSeat.next(RANKS.length),
  fortyToRob: ofSeat.next(),
  /** By whether the seat has trumps. */
  lateVoids: ofSeat.next(2),
  lateCardsToBeTrumped: ofSeat.next(),
  lateCardsToBeCaught: ofSeat.next(),
};

const ofHand = new InputLayout();
const HAND = {
  ourPoints: ofHand.next(POINT_KNOTS),
  theirPoints: ofHand.next(POINT_KNOTS),
  ourTotal: ofHand.next(),
  theirTotal: ofHand.next(),
  thirdPoints: ofHand.next(),
  rivalIsNext: ofHand.next(),
  weLackTrick: ofHand.next(),
  theyLackTrick: ofHand.next(),
  drawsLeft: ofHand.next(MAX_DRAWS),
  faceUp: ofHand.next(RANKS.length),
  lastFaceUp: ofHand.next(RANKS.length),
  toDraw: ofHand.next(KINDS),
  options: ofHand.next(OPTION_INPUTS),
};

const KOENIGE = pairedKoenige(ALL_CARDS);

/** Counts the inputs. Each position in the trick has one set for a seat of our side, and one for an opponent. */
export function valueNetworkInputs(players: number): number {
  return ofHand.size + 2 * players * ofSeat.size;
}

/**
 * Estimates the chance of winning from everybody's cards, without the talon's order. It is only given sampled
 * hands. It looks at a hand before the draw, whose luck would otherwise drown the gap between two cards.
 */
export class ValueNetwork {
  private readonly inputs: SparseVector;
  private readonly toDraw = emptyPile();
  private readonly opponents = emptyPile();
  private partners: CardSet = NO_CARDS;
  /** The suits that an opponent with trumps lacks. */
  private trumped: CardSet = NO_CARDS;
  /** A talon's cards count by their chance to be drawn soon. */
  private nearness = 0.5;

  constructor(readonly network: Network) {
    this.inputs = network.inputs;
  }

  /** Call this only between a trick and its draw. */
  chanceOfWin(hand: Hand, side: number): number {
    const { players, options } = hand.rules;
    const isLate = hand.talon.length <= LATE_DRAWS * players;
    this.inputs.length = 0;
    addOptions(this.inputs, HAND.options, options);
    this.describeScore(hand, side);
    this.describeTalon(hand);
    for (let position = 0; position < players; position++) {
      const seat = seatInTrick(hand, position);
      const first = ofHand.size + (2 * position + Number(sideAt(hand, seat) === side)) * ofSeat.size;
      this.lookAround(hand, seat, isLate);
      this.describeCards(hand, seat, first);
      this.describePairs(hand, seat, first);
      if (isLate) this.describeSuits(hand, seat, first);
    }
    return 1 / (1 + Math.exp(-this.network.output()));
  }

  private describeScore({ sides, trickWinners }: Hand, side: number): void {
    const { inputs } = this;
    const { points, tricks } = sides[side]!;
    const next = sides[(side + 1) % sides.length]!.points;
    const previous = sides[(side + sides.length - 1) % sides.length]!.points;
    const theirs = Math.max(next, previous);
    inputs.addBetween(HAND.ourPoints, POINT_KNOTS, points / POINTS_PER_KNOT);
    inputs.addBetween(HAND.theirPoints, POINT_KNOTS, theirs / POINTS_PER_KNOT);
    inputs.add(HAND.ourTotal, points / 20 - 2.5);
    inputs.add(HAND.theirTotal, theirs / 20 - 2.5);
    if (sides.length > 2) inputs.add(HAND.thirdPoints, Math.min(next, previous) / 20 - 1.5);
    if (next > previous) inputs.add(HAND.rivalIsNext);
    if (tricks === 0) inputs.add(HAND.weLackTrick);
    if (tricks === trickWinners.length) inputs.add(HAND.theyLackTrick);
  }

  private describeTalon({ talon, trumps, rules }: Hand): void {
    const { inputs, toDraw } = this;
    const draws = talon.length / rules.players;
    toDraw.once = toDraw.twice = NO_CARDS;
    for (let place = 1; place < talon.length; place++) addTo(toDraw, only(talon[place]!));
    this.nearness = 6 / (talon.length + 4);
    inputs.add(HAND.drawsLeft + draws - 1);
    inputs.add((draws === 1 ? HAND.lastFaceUp : HAND.faceUp) + rankIdOf(talon[0]!));
    addKinds(inputs, HAND.toDraw, toDraw, cardsOfSuit(trumps), this.nearness);
  }

  private lookAround(hand: Hand, seat: number, isLate: boolean): void {
    const { opponents } = this;
    opponents.once = opponents.twice = this.partners = this.trumped = NO_CARDS;
    for (let other = 0; other < hand.rules.players; other++) {
      const { once, twice } = heldBy(hand, other);
      if (sideAt(hand, other) !== sideAt(hand, seat)) {
        addTo(opponents, once);
        opponents.twice |= twice;
        if (isLate && once & cardsOfSuit(hand.trumps)) this.trumped |= voidsOf(once);
      } else if (other !== seat) {
        this.partners |= once;
      }
    }
  }

  private describeCards(hand: Hand, seat: number, first: number): void {
    const held = heldBy(hand, seat);
    for (let rest = held.once; rest !== NO_CARDS; rest = withoutFirst(rest)) {
      const card = firstOf(rest);
      this.inputs.add(first + this.inputOf(card, hand.trumps), has(held.twice, card) ? 2 : 1);
    }
    this.inputs.add(first + SEAT.mix + mixOf(held, cardsOfSuit(hand.trumps)));
  }

  private inputOf(card: CardId, trumps: number): number {
    const higher = higherInSuit(card);
    if (suitIdOf(card) === trumps)
      return SEAT.trump + 3 * rankIdOf(card) + Math.min(2, countIn(this.opponents, higher));
    return (
      SEAT.plain +
      4 * rankIdOf(card) +
      (this.opponents.once & higher ? 2 : 0) +
      (this.partners & higher ? 1 : 0)
    );
  }

  private describePairs(hand: Hand, seat: number, first: number): void {
    const { inputs, toDraw, nearness } = this;
    const { held, melded } = hand.seats[seat]!;
    const trumps = cardsOfSuit(hand.trumps);
    const diss = sevenOf(hand.trumps);
    const unmelded = ((held.once & ~melded.once) | (held.twice & ~melded.twice)) & PAIR_CARDS;
    const pairs = pairedKoenige(unmelded);
    const wanted = matesOf(unmelded) & ~unmelded;
    inputs.add(first + SEAT.forty, sizeOf(pairs & trumps));
    inputs.add(first + SEAT.twenties, sizeOf(pairs & ~trumps));
    inputs.add(first + SEAT.hopeOfForty, 2 * nearness * countIn(toDraw, wanted & trumps));
    inputs.add(first + SEAT.hopeOfTwenty, 2 * nearness * countIn(toDraw, wanted & ~trumps));
    if (has(held.once, diss) || hand.claimant === seat) {
      inputs.add(first + SEAT.toRob + rankIdOf(hand.talon[0]!));
      if (matchesFaceUpCard(hand, held)) inputs.add(first + SEAT.fortyToRob);
    } else if (has(wanted, hand.talon[0]!)) {
      inputs.add(first + SEAT.hopeOfFaceUpForty, 2 * nearness * countIn(toDraw, only(diss)));
    }
  }

  private describeSuits(hand: Hand, seat: number, first: number): void {
    const { inputs } = this;
    const held = heldBy(hand, seat);
    const trumps = cardsOfSuit(hand.trumps);
    const high = held.once & HIGH_CARDS & ~trumps;
    let caught = 0;
    for (let rest = high; rest !== NO_CARDS; rest = withoutFirst(rest)) {
      const card = firstOf(rest);
      const isBare = countIn(held, cardsOfSuit(suitIdOf(card))) === 1;
      if (isBare && this.opponents.once & higherInSuit(card)) caught++;
    }
    const voids = sizeOf(voidsOf(held.once) & ~trumps) / RANKS.length;
    inputs.add(first + SEAT.lateVoids + (held.once & trumps ? 1 : 0), voids);
    inputs.add(first + SEAT.lateCardsToBeTrumped, countIn(held, high & this.trumped));
    inputs.add(first + SEAT.lateCardsToBeCaught, caught);
  }
}

/** Returns all cards of the suits of which the set has none. */
function voidsOf(cards: CardSet): CardSet {
  let voids = NO_CARDS;
  for (let suit = 0; suit < SUITS.length; suit++)
    if (!(cards & cardsOfSuit(suit))) voids |= cardsOfSuit(suit);
  return voids;
}

/** Returns the Ober for each König in the set, and the König for each Ober. */
function matesOf(cards: CardSet): CardSet {
  return ((cards & KOENIGE) << 1) | ((cards >> 1) & KOENIGE);
}
