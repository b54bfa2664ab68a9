import { cardOf, has, sevenOf } from './card-set';
import { type EventSink, layClaim, swapFaceUpCard } from './changes';
import { type Hand, heldBy, sideAt, sideStateAt, talonLasts, turnOf } from './hand';
import type { RuleId } from './refusals';

export function refuseRob(hand: Hand, seat: number): RuleId | null {
  if (turnOf(hand) !== seat) return 'notYourTurn';
  // The claimant already met the conditions when it laid the Diß down.
  if (hand.claimant === seat) return null;
  return refuseUseOfDiss(hand, seat) ?? (isShutOutByClaim(hand, seat) ? 'faceUpCardReserved' : null);
}

export function refuseClaim(hand: Hand, seat: number): RuleId | null {
  if (turnOf(hand) !== seat) return 'notYourTurn';
  return hand.claimant === null ? refuseUseOfDiss(hand, seat) : 'alreadyClaimed';
}

export function rob(hand: Hand, seat: number, sink: EventSink): void {
  takeFaceUpCard(hand, seat, false, sink);
}

export function claim(hand: Hand, seat: number, sink: EventSink): void {
  layClaim(hand, seat);
  sink?.push({ type: 'TrumpClaimed', seat });
}

export function takeClaimBeforeLastDraw(hand: Hand, sink: EventSink): void {
  if (hand.claimant !== null && hand.talon.length === hand.rules.players) {
    takeFaceUpCard(hand, hand.claimant, true, sink);
  }
}

function refuseUseOfDiss(hand: Hand, seat: number): RuleId | null {
  const diss = sevenOf(hand.trumps);
  if (!talonLasts(hand)) return 'robNeedsTalon';
  if (hand.talon[0] === diss) return 'faceUpCardIsSeven';
  if (!has(heldBy(hand, seat).once, diss)) return 'dissNotHeld';
  if (hand.announcement?.seat === seat) return 'announcerMayNotRob';
  if (hand.rules.options.robNeedsTrick && sideStateAt(hand, seat).tricks === 0) return 'robNeedsTrick';
  return null;
}

function isShutOutByClaim(hand: Hand, seat: number): boolean {
  if (hand.claimant === null) return false;
  const { secondDiss } = hand.rules.options;
  if (secondDiss === 'partner') return sideAt(hand, seat) !== sideAt(hand, hand.claimant);
  return secondDiss === 'nobody';
}

function takeFaceUpCard(hand: Hand, seat: number, automatic: boolean, sink: EventSink): void {
  const { claimant } = hand;
  const card = hand.talon[0]!;
  swapFaceUpCard(hand, seat, card, claimant);
  sink?.push({ type: 'TrumpRobbed', seat, card: cardOf(card), claimant, automatic });
}
