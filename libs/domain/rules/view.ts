import { cardOf } from './card-set';
import { type Card, type Suit, SUITS } from './cards';
import {
  type Announcement,
  cardInTrick,
  type Hand,
  heldBy,
  seatInTrick,
  type SeenMeld,
  talonLasts,
  trickSize,
  turnOf,
} from './hand';
import { legalMoves } from './legality';
import type { Move, Opening } from './moves';
import type { RuleOptions } from './options';
import { countIn, sortedCards } from './pile';
import type { HandResult } from './result';
import { numbersBelow } from './seats';
import { type HandViewer, maySee } from './seen-events';
import { completedTricks } from './trick';

export interface SeenPlay {
  seat: number;
  /** The card is null while it lies face down and belongs to another seat. */
  card: Card | null;
  faceDown: boolean;
  counts: boolean;
}

export interface SeenTrick {
  winner: number;
  plays: { seat: number; card: Card }[];
}

/** All that one viewer can know of a hand, given a perfect memory. */
export interface HandView {
  options: RuleOptions;
  seat: number | null;
  dealer: number;
  /** The seat that plays the next card, or null once the hand has ended. */
  turn: number | null;
  /** The viewer's own cards, sorted. The list is empty for a viewer without a seat. */
  cards: Card[];
  /** The number of cards that each seat holds. */
  cardCounts: number[];
  trumps: Suit;
  /** The card under the talon, or null once it is drawn. */
  faceUpCard: Card | null;
  /** The number of cards left to draw, including the face-up one. */
  talonSize: number;
  claimant: number | null;
  opening: Opening | null;
  announcement: Announcement | null;
  trick: SeenPlay[];
  pastTricks: SeenTrick[];
  melds: SeenMeld[];
  /** The points of each side. */
  points: number[];
  /** The number of tricks of each side. */
  tricks: number[];
  /** What the viewer's seat may do now, in turn or not. */
  legalMoves: Move[];
  result: HandResult | null;
}

export function viewHand(hand: Hand, viewer: HandViewer): HandView {
  const seat = typeof viewer === 'number' ? viewer : null;
  return {
    options: { ...hand.rules.options },
    seat,
    dealer: hand.dealer,
    turn: turnOf(hand),
    cards: seat === null ? [] : sortedCards(heldBy(hand, seat)),
    cardCounts: hand.seats.map(({ held }) => countIn(held)),
    trumps: SUITS[hand.trumps]!,
    faceUpCard: talonLasts(hand) ? cardOf(hand.talon[0]!) : null,
    talonSize: hand.talon.length,
    claimant: hand.claimant,
    opening: hand.opening,
    announcement: hand.announcement && { ...hand.announcement },
    trick: numbersBelow(trickSize(hand)).map((position) => seePlay(hand, position, viewer)),
    pastTricks: completedTricks(hand),
    melds: hand.melds.map((meld) => ({ ...meld })),
    points: pointsBySide(hand),
    tricks: hand.sides.map((side) => side.tricks),
    legalMoves: seat === null ? [] : legalMoves(hand, seat),
    result: hand.result,
  };
}

export function pointsBySide(hand: Hand): number[] {
  return hand.sides.map((side) => side.points);
}

/** The cards that no view shows, as a replay of a finished hand reveals them. */
export interface RevealedCards {
  /** Each seat's cards, sorted, or null if the viewer may not see them. */
  hands: (Card[] | null)[];
  /** The face-down cards of the talon, top first. It is null unless all cards are open. */
  talon: Card[] | null;
}

export function revealCards(hand: Hand, viewer: HandViewer): RevealedCards {
  return {
    hands: hand.seats.map(({ held }, seat) => (maySee(viewer, seat) ? sortedCards(held) : null)),
    talon: viewer === 'open' ? hand.talon.slice(1).reverse().map(cardOf) : null,
  };
}

function seePlay(hand: Hand, position: number, viewer: HandViewer): SeenPlay {
  const seat = seatInTrick(hand, position);
  return {
    seat,
    card: !hand.faceDown || maySee(viewer, seat) ? cardOf(cardInTrick(hand, position)) : null,
    faceDown: hand.faceDown,
    counts: seat !== hand.uncounted,
  };
}
