import {
  ACES,
  addTo,
  ALL_CARDS,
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
  pointsOfId,
  rankIdOf,
  RANKS,
  seatInTrick,
  sevenOf,
  sideAt,
  sizeOf,
  SUITS,
  withoutFirst,
} from '@gaigel/rules';
import { matchesFaceUpCard } from '../common/beliefs';
import { HIGH_CARDS, InputLayout, type Network, SparseVector } from './network';

const POINTS_PER_KNOT = 10;
const POINT_KNOTS = 11;
const DRAW_KNOTS = 8;
const MAX_TRUMPS = 3;

const ofSeat = new InputLayout();
const SEAT = {
  trump: ofSeat.next(RANKS.length),
  plain: ofSeat.next(RANKS.length),
  trumpCount: ofSeat.next(MAX_TRUMPS + 1),
  topTrumps: ofSeat.next(),
  topPlainCards: ofSeat.next(),
  forty: ofSeat.next(),
  twenties: ofSeat.next(),
  hopeOfForty: ofSeat.next(),
  hopeOfTwenty: ofSeat.next(),
  pointsToRob: ofSeat.next(),
  fortyToRob: ofSeat.next(),
  voidsAtLastDraws: ofSeat.next(),
};

const ofHand = new InputLayout();
const HAND = {
  ourPoints: ofHand.next(POINT_KNOTS),
  theirPoints: ofHand.next(POINT_KNOTS),
  lead: ofHand.next(),
  thirdPoints: ofHand.next(),
  weLackTrick: ofHand.next(),
  theyLackTrick: ofHand.next(),
  drawsLeft: ofHand.next(DRAW_KNOTS),
  faceUp: ofHand.next(RANKS.length),
  highTrumpsToDraw: ofHand.next(),
  lowTrumpsToDraw: ofHand.next(),
  highCardsToDraw: ofHand.next(),
};

const KOENIGE = pairedKoenige(ALL_CARDS);

/** Counts the inputs. Each position in the trick has one set for a seat of our side, and one for an opponent. */
export function valueNetworkInputs(players: number): number {
  return ofHand.size + 2 * players * ofSeat.size;
}

/**
 * Estimates the chance of winning from everybody's cards, without the talon's order. It is only given sampled
 * hands.
 */
export class ValueNetwork {
  readonly inputs = new SparseVector();
  private readonly toDraw = emptyPile();

  constructor(readonly network: Network) {}

  /** Call this only between two tricks, while the talon lasts. */
  chanceOfWin(hand: Hand, side: number): number {
    this.inputs.length = 0;
    this.describeScore(hand, side);
    this.describeTalon(hand);
    for (let position = 0; position < hand.rules.players; position++) {
      const seat = seatInTrick(hand, position);
      this.describeSeat(
        hand,
        seat,
        ofHand.size + (2 * position + Number(sideAt(hand, seat) === side)) * ofSeat.size,
      );
    }
    return 1 / (1 + Math.exp(-this.network.outputFor(this.inputs)));
  }

  private describeScore({ sides, trickWinners }: Hand, side: number): void {
    const { inputs } = this;
    const { points, tricks } = sides[side]!;
    const next = sides[(side + 1) % sides.length]!.points;
    const previous = sides[(side + sides.length - 1) % sides.length]!.points;
    const theirs = Math.max(next, previous);
    inputs.addBetween(HAND.ourPoints, POINT_KNOTS, points / POINTS_PER_KNOT);
    inputs.addBetween(HAND.theirPoints, POINT_KNOTS, theirs / POINTS_PER_KNOT);
    inputs.add(HAND.lead, (points - theirs) / (3 * POINTS_PER_KNOT));
    if (sides.length > 2) inputs.add(HAND.thirdPoints, Math.min(next, previous) / (5 * POINTS_PER_KNOT));
    if (tricks === 0) inputs.add(HAND.weLackTrick);
    if (tricks === trickWinners.length) inputs.add(HAND.theyLackTrick);
  }

  private describeTalon({ talon, trumps, rules }: Hand): void {
    const { inputs, toDraw } = this;
    toDraw.once = toDraw.twice = NO_CARDS;
    for (let place = 1; place < talon.length; place++) addTo(toDraw, only(talon[place]!));
    const trumpCards = cardsOfSuit(trumps);
    const scale = 4 / talon.length;
    inputs.addBetween(HAND.drawsLeft, DRAW_KNOTS, talon.length / rules.players - 1);
    inputs.add(HAND.faceUp + rankIdOf(talon[0]!));
    inputs.add(HAND.highTrumpsToDraw, scale * countIn(toDraw, trumpCards & HIGH_CARDS));
    inputs.add(HAND.lowTrumpsToDraw, scale * countIn(toDraw, trumpCards & ~HIGH_CARDS));
    inputs.add(HAND.highCardsToDraw, scale * countIn(toDraw, HIGH_CARDS & ~trumpCards));
  }

  private describeSeat(hand: Hand, seat: number, first: number): void {
    const { inputs, toDraw } = this;
    const { held, melded } = hand.seats[seat]!;
    const trumps = cardsOfSuit(hand.trumps);
    for (let rank = 0; rank < RANKS.length; rank++) {
      inputs.add(first + SEAT.trump + rank, countIn(held, (ACES << rank) & trumps));
      inputs.add(first + SEAT.plain + rank, countIn(held, (ACES << rank) & ~trumps));
    }
    inputs.add(first + SEAT.trumpCount + Math.min(MAX_TRUMPS, countIn(held, trumps)));
    const top = topCards(hand, seat);
    inputs.add(first + SEAT.topTrumps, countIn(held, top & trumps));
    inputs.add(first + SEAT.topPlainCards, countIn(held, top & HIGH_CARDS & ~trumps));

    const unmelded = ((held.once & ~melded.once) | (held.twice & ~melded.twice)) & PAIR_CARDS;
    const pairs = pairedKoenige(unmelded);
    const wanted = matesOf(unmelded) & ~unmelded;
    inputs.add(first + SEAT.forty, sizeOf(pairs & trumps));
    inputs.add(first + SEAT.twenties, sizeOf(pairs & ~trumps));
    inputs.add(first + SEAT.hopeOfForty, countIn(toDraw, wanted & trumps) / 2);
    inputs.add(first + SEAT.hopeOfTwenty, countIn(toDraw, wanted & ~trumps) / 2);
    if (has(held.once, sevenOf(hand.trumps))) {
      inputs.add(first + SEAT.pointsToRob, pointsOfId(hand.talon[0]!) / POINTS_PER_KNOT);
      if (matchesFaceUpCard(hand, held)) inputs.add(first + SEAT.fortyToRob);
    }
    if (hand.talon.length > 2 * hand.rules.players || (held.once & trumps) === NO_CARDS) return;
    let voids = 0;
    for (let suit = 0; suit < SUITS.length; suit++) if ((held.once & cardsOfSuit(suit)) === NO_CARDS) voids++;
    inputs.add(first + SEAT.voidsAtLastDraws, voids);
  }
}

/** Returns the cards that no opponent of the seat can beat in their own suit. */
function topCards(hand: Hand, seat: number): CardSet {
  let theirs = NO_CARDS;
  for (let other = 0; other < hand.rules.players; other++) {
    if (sideAt(hand, other) !== sideAt(hand, seat)) theirs |= heldBy(hand, other).once;
  }
  let top = ALL_CARDS;
  for (let rest = heldBy(hand, seat).once; rest !== NO_CARDS; rest = withoutFirst(rest)) {
    if (higherInSuit(firstOf(rest)) & theirs) top &= ~only(firstOf(rest));
  }
  return top;
}

/** Returns the Ober for each König in the set, and the König for each Ober. */
function matesOf(cards: CardSet): CardSet {
  return ((cards & KOENIGE) << 1) | ((cards >> 1) & KOENIGE);
}
