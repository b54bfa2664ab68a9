import {
  ACES,
  type CardId,
  cardsBeating,
  type CardSet,
  cardsOfSuit,
  countIn,
  has,
  NO_CARDS,
  suitIdOf,
} from '@gaigel/rules';
import { STRONG_IN_TRUMPS } from '../hints';
import { chanceOfNone } from './odds';
import type { Outlook } from './outlook';
import type { Weights } from './weights';

/** The chance that the seat's side takes the trick, if `top` holds it with these points after the seat's card. */
export function chanceOfTrick(at: Outlook, w: Weights, top: CardId, ours: boolean, points: number): number {
  if (ours ? at.opponentsBehind === 0 : at.partnersBehind === 0) return ours ? 1 : 0;
  const threats = cardsBeating(top, at.trumps, at.contest);
  if (at.talonSize === 0) return chanceUnderDuty(at, w, top, ours, threats);

  const partner = at.partnersBehind === 0 ? 0 : partnerBeats(at, w, threats, points);
  if (!ours) return at.opponentsBehind === 0 ? partner : partner * w.partnerHolds;
  return 1 - opponentBeats(at, w, threats, points) * (1 - partner * w.partnerRescues);
}

/** In a face-down trick all that a seat knows is who led it, and with which opening. */
export function chanceOfBlindTrick(at: Outlook, w: Weights, card: CardId): number {
  const ace = has(ACES & ~at.trumpCards, card);
  if (at.blindOpening === 'zweiteAlte')
    return at.bestIsOurs ? w.ourAlte : ace ? w.aceOnTheirAlte : w.theirAlte;
  if (at.bestIsOurs) return ace ? w.aceOnOurHoeher : w.ourHoeher;
  return ace ? w.aceOnTheirHoeher : w.theirHoeher;
}

function opponentBeats(at: Outlook, w: Weights, threats: CardSet, points: number): number {
  const { opponentsBehind: seats, opponentHints: hints, trumpCards } = at;
  const inSuit = chanceOfAny(at, threats & ~trumpCards, seats, hints) * w.opponentBeatsInSuit;
  const willing =
    w.opponentTrumps + w.opponentTrumpsPerPoint * points + (at.theyHaveTrick ? 0 : w.trumpsForFirstTrick);
  const byTrump =
    chanceOfAny(at, threats & trumpCards, seats, withTrumps(at, hints, threats)) * bounded(willing);
  return inSuit + byTrump - inSuit * byTrump;
}

function partnerBeats(at: Outlook, w: Weights, threats: CardSet, points: number): number {
  const { partnersBehind: seats, partnerHints: hints, trumpCards } = at;
  const plain = threats & ~trumpCards;
  const trumps = threats & trumpCards;
  const inSuit =
    hints & plain ? w.partnerPlaysKnownCard : chanceOfAny(at, plain, seats, 0) * w.partnerBeatsInSuit;
  const trust = hints & STRONG_IN_TRUMPS ? w.strongPartnerHasTrump : w.silentPartnerHasTrump;
  const holdsTrump = hints & trumps ? 1 : bounded(chanceOfAny(at, trumps, seats, 0) * trust);
  const byTrump = holdsTrump * bounded(w.partnerTrumps + w.partnerTrumpsPerPoint * points);
  return inSuit + byTrump - inSuit * byTrump;
}

/** Without a talon nobody has a choice: whoever can beat the card must. */
function chanceUnderDuty(at: Outlook, w: Weights, top: CardId, ours: boolean, threats: CardSet): number {
  const suit = at.leads ? cardsOfSuit(suitIdOf(top)) : at.suitLed;
  const isVoid = chanceOfNone(countIn(at.unseen, suit), at.handSize, at.unseenCount);
  const oneBeats = chanceOfAny(at, threats & suit, 1, 0) + isVoid * chanceOfAny(at, threats & ~suit, 1, 0);
  const opponent =
    at.opponentHints & threats & suit ? 1 : anyOf(at.opponentsBehind, oneBeats * w.opponentMustBeat);
  const partner =
    at.partnerHints & threats & suit ? 1 : anyOf(at.partnersBehind, oneBeats * w.partnerMustBeat);
  if (ours) return 1 - opponent * (1 - partner * w.partnerRescuesUnderDuty);
  return partner * (1 - opponent * w.overtakenUnderDuty);
}

/** That one of so many seats holds one of the cards. */
function chanceOfAny(at: Outlook, cards: CardSet, seats: number, known: CardSet): number {
  if (cards === NO_CARDS) return 0;
  if (cards & known) return 1;
  return 1 - chanceOfNone(countIn(at.unseen, cards), seats * at.handSize, at.unseenCount);
}

/** A seat that is strong in trumps can surely trump a plain card. */
function withTrumps(at: Outlook, hints: number, threats: CardSet): CardSet {
  return hints & STRONG_IN_TRUMPS && (threats & at.trumpCards) === at.trumpCards ? at.trumpCards : hints;
}

function anyOf(seats: number, chance: number): number {
  let none = 1;
  for (let seat = 0; seat < seats; seat++) none *= 1 - bounded(chance);
  return 1 - none;
}

function bounded(chance: number): number {
  return chance < 0 ? 0 : chance > 1 ? 1 : chance;
}
