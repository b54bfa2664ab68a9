import { idOf } from './card-set';
import { SUITS } from './cards';
import * as change from './changes';
import { handAsDealt } from './deal';
import type { CardsDealt, HandEvent } from './events';
import { cloneHand, cloneToLayCard, type Hand } from './hand';

const HAND_EVENT_TYPES: Record<HandEvent['type'], true> = {
  CardsDealt: true,
  CardPlayed: true,
  TrickTaken: true,
  CardsDrawn: true,
  PairMelded: true,
  DissMelded: true,
  TrumpClaimed: true,
  TrumpRobbed: true,
  FiveAnnounced: true,
  AnnouncementLapsed: true,
  BonusAwarded: true,
  AusCalled: true,
  SideChallenged: true,
  HandEnded: true,
};

export function isHandEvent(event: { type: string }): event is HandEvent {
  return Object.hasOwn(HAND_EVENT_TYPES, event.type);
}

/** Returns the hand after a stored event, without changing its argument. Every outcome is taken from the event. */
export function evolveHand(hand: Hand | null, event: HandEvent): Hand {
  if (event.type === 'CardsDealt') return handAsDealt(event);
  if (hand === null) throw new Error(`A hand begins with CardsDealt, not with ${event.type}.`);
  // Most events are cards, and a node's garbage collector must move all that is new in a table's latest state.
  const isPlainCard = event.type === 'CardPlayed' && !event.uebergaigelt;
  const next = isPlainCard ? cloneToLayCard(hand, event.seat) : cloneHand(hand);
  applyEvent(next, event);
  return next;
}

export function applyEvent(hand: Hand, event: Exclude<HandEvent, CardsDealt>): void {
  switch (event.type) {
    case 'CardPlayed':
      change.layCard(hand, event.seat, idOf(event.card), event);
      break;
    case 'TrickTaken':
      change.gatherTrick(hand, event.seat, event.points);
      break;
    case 'CardsDrawn':
      for (const { seat, card } of event.draws) change.drawCard(hand, seat, idOf(card));
      break;
    case 'PairMelded':
      change.showPair(hand, event.seat, SUITS.indexOf(event.suit), event.points);
      break;
    case 'DissMelded':
      change.showDiss(hand, event.seat, event.points);
      break;
    case 'TrumpClaimed':
      change.layClaim(hand, event.seat);
      break;
    case 'TrumpRobbed':
      change.swapFaceUpCard(hand, event.seat, idOf(event.card), event.claimant);
      break;
    case 'FiveAnnounced':
      change.noteAnnouncement(hand, event);
      break;
    case 'AnnouncementLapsed':
      change.noteLapse(hand);
      break;
    case 'BonusAwarded':
      change.addBonus(hand, event.side, event.points);
      break;
    case 'HandEnded':
      change.closeHand(hand, event.result);
      break;
    case 'AusCalled':
    case 'SideChallenged':
      // The `HandEnded` that follows carries all that a call changes.
      break;
  }
}
