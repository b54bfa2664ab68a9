import { endIfAutoAus } from './calls';
import { cardOf, cardsOfSuit, NO_CARDS, pointsOfId, suitIdOf } from './card-set';
import { addBonus, drawCard, type EventSink, gatherTrick } from './changes';
import { trumpsAreBanned } from './duties';
import type { BonusAwarded, CardsDrawn } from './events';
import { keptForFive, playsAufDissle, settleAnnouncement } from './five';
import {
  cardInTrick,
  forehand,
  type Hand,
  heldBy,
  isFirstTrick,
  seatInTrick,
  sideAt,
  talonLasts,
  trickStart,
} from './hand';
import { takeClaimBeforeLastDraw } from './robbing';
import { WINNING_POINTS } from './ruleset';
import { endByForfeit, endOnPoints } from './scoring';
import { bestPosition, completedTrick } from './trick';

/** Does all that follows a trick's last card, up to the draw. The order of these steps is itself a rule. */
export function finishTrick(hand: Hand, sink: EventSink): void {
  const winner = seatInTrick(hand, bestPosition(hand)!);
  const side = sideAt(hand, winner);
  const offender = firstTrickTrumpOffender(hand);
  const twinWins = winsHandWithTwin(hand, side);
  takeTrick(hand, winner, sink);

  if (offender !== null) {
    endByForfeit(hand, 'firstTrickTrump', sideAt(hand, offender), sink);
  } else if (twinWins) {
    awardBonus(hand, side, 'zweiteAlte', WINNING_POINTS, sink);
    endOnPoints(hand, 'zweiteAlte', side, sink);
  } else if (playsAufDissle(hand, winner)) {
    endByForfeit(hand, 'dissleFailed', side, sink);
  } else if (heldBy(hand, winner).once === NO_CARDS) {
    endPlayedOut(hand, side, sink);
  } else {
    endIfAutoAus(hand, winner, sink);
  }
}

export function drawAfterTrick(hand: Hand, sink: EventSink = null): void {
  if (hand.result !== null || !talonLasts(hand)) return;
  takeClaimBeforeLastDraw(hand, sink);
  drawCards(hand, sink);
  settleAnnouncement(hand, sink);
}

function firstTrickTrumpOffender(hand: Hand): number | null {
  if (!trumpsAreBanned(hand) || hand.rules.options.firstTrickTrump !== 'loses') return null;
  for (let position = 0; position < hand.rules.players; position++) {
    const seat = seatInTrick(hand, position);
    const trumped = suitIdOf(cardInTrick(hand, position)) === hand.trumps;
    // Nobody has drawn yet, so a plain card held now was held then.
    const heldPlainCard = (heldBy(hand, seat).once & ~cardsOfSuit(hand.trumps)) !== NO_CARDS;
    if (trumped && heldPlainCard && keptForFive(hand, seat) === NO_CARDS) return seat;
  }
  return null;
}

function winsHandWithTwin(hand: Hand, side: number): boolean {
  return (
    isFirstTrick(hand) &&
    hand.opening === 'zweiteAlte' &&
    hand.rules.options.zweiteAlteWinsHand &&
    side !== sideAt(hand, forehand(hand))
  );
}

function takeTrick(hand: Hand, winner: number, sink: EventSink): void {
  let points = 0;
  for (let place = trickStart(hand); place < hand.plays.length; place++)
    points += pointsOfId(hand.plays[place]!);
  const index = hand.trickWinners.length;
  gatherTrick(hand, winner, points);
  sink?.push({ type: 'TrickTaken', seat: winner, plays: completedTrick(hand, index).plays, points });
}

function endPlayedOut(hand: Hand, side: number, sink: EventSink): void {
  const { lastTrickBonus } = hand.rules.options;
  if (lastTrickBonus > 0) awardBonus(hand, side, 'lastTrick', lastTrickBonus, sink);
  const { points, uebergaigelt } = hand.sides[side]!;
  endOnPoints(hand, 'playedOut', points >= WINNING_POINTS && !uebergaigelt ? side : null, sink);
}

function awardBonus(
  hand: Hand,
  side: number,
  bonus: BonusAwarded['bonus'],
  points: number,
  sink: EventSink,
): void {
  addBonus(hand, side, points);
  sink?.push({ type: 'BonusAwarded', side, bonus, points });
}

function drawCards(hand: Hand, sink: EventSink): void {
  const draws: CardsDrawn['draws'] | null = sink && [];
  for (let position = 0; position < hand.rules.players; position++) {
    const seat = seatInTrick(hand, position);
    const card = hand.talon[hand.talon.length - 1]!;
    drawCard(hand, seat, card);
    draws?.push({ seat, card: cardOf(card), faceUp: !talonLasts(hand) });
  }
  sink?.push({ type: 'CardsDrawn', draws: draws! });
}
