import { cardOf } from './card-set';
import { type Card, SUITS } from './cards';
import { cardInTrick, type Hand, heldBy, seatInTrick, talonLasts, trickSize, turnOf } from './hand';
import { legalMoves } from './legality';
import { countIn, sortedCards } from './pile';
import { numbersBelow } from './seats';
import { maySee } from './seen-events';
import { completedTricks } from './trick';
import type { HandView, HandViewer, SeenPlay } from './view-types';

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
    points: hand.sides.map((side) => side.points),
    tricks: hand.sides.map((side) => side.tricks),
    legalMoves: seat === null ? [] : legalMoves(hand, seat),
    result: hand.result,
  };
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
