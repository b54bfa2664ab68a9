import { cardOf } from './card-set';
import { SUITS } from './cards';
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

function seePlay(hand: Hand, position: number, viewer: HandViewer): SeenPlay {
  const seat = seatInTrick(hand, position);
  return {
    seat,
    card: !hand.faceDown || maySee(viewer, seat) ? cardOf(cardInTrick(hand, position)) : null,
    faceDown: hand.faceDown,
    counts: seat !== hand.uncounted,
  };
}
