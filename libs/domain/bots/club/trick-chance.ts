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
import { STRONG_IN_TRUMPS } from '../common/beliefs';
import { chanceOfNone } from './odds';
import type { TurnFeatures } from './turn-features';
import type { Weights } from './weights';

/**
 * The probability that the seat's side takes the trick, if `top` holds it and it has `points` after the
 * seat's card.
 */
export function chanceOfTrick(
  at: TurnFeatures,
  w: Weights,
  top: CardId,
  ours: boolean,
  points: number,
): number {
  if (ours ? at.opponentsBehind === 0 : at.partnersBehind === 0) return ours ? 1 : 0;
  const threats = cardsBeating(top, at.trumps, at.contest);
  if (at.talonSize === 0) return chanceUnderDuty(at, w, top, ours, threats);

  const plain = threats & ~at.trumpCards;
  const trumps = threats & at.trumpCards;
  const partnerTrumps = at.partnersBehind === 0 ? 0 : chanceThatPartnerTrumps(at, w, trumps, points);
  const partnerBeats =
    at.partnersBehind === 0 ? 0 : either(chanceThatPartnerBeatsInSuit(at, w, plain), partnerTrumps);
  if (!ours) return at.opponentsBehind === 0 ? partnerBeats : partnerBeats * w.partnerHolds;

  const trumped = chanceThatOpponentTrumps(at, w, trumps, points);
  const beaten = bounded(
    chanceOfAny(at, plain, at.opponentsBehind, at.opponentBeliefs) * w.opponentBeatsInSuit,
  );
  const lostToTrump = trumped * (1 - partnerTrumps * w.partnerOvertrumps);
  return 1 - lostToTrump - (1 - trumped) * beaten * (1 - partnerBeats * w.partnerRescues);
}

/** The same probability for a face-down trick, in which a seat knows only who led, and with which opening. */
export function chanceOfBlindTrick(at: TurnFeatures, w: Weights, card: CardId): number {
  const ace = has(ACES & ~at.trumpCards, card);
  if (at.blindOpening === 'zweiteAlte')
    return at.bestIsOurs ? w.ourAlte : ace ? w.aceOnTheirAlte : w.theirAlte;
  if (at.bestIsOurs) return ace ? w.aceOnOurHoeher : w.ourHoeher;
  return ace ? w.aceOnTheirHoeher : w.theirHoeher;
}

function chanceThatOpponentTrumps(at: TurnFeatures, w: Weights, trumps: CardSet, points: number): number {
  const willing = w.opponentTrumps + w.opponentTrumpsPerPoint * points;
  return (
    chanceOfAny(at, trumps, at.opponentsBehind, withTrumps(at, at.opponentBeliefs, trumps)) * bounded(willing)
  );
}

function chanceThatPartnerBeatsInSuit(at: TurnFeatures, w: Weights, plain: CardSet): number {
  if (at.partnerBeliefs & plain) return w.partnerPlaysKnownCard;
  return chanceOfAny(at, plain, at.partnersBehind, 0) * w.partnerBeatsInSuit;
}

function chanceThatPartnerTrumps(at: TurnFeatures, w: Weights, trumps: CardSet, points: number): number {
  const { partnersBehind: seats, partnerBeliefs: beliefs } = at;
  const priorWeight = beliefs & STRONG_IN_TRUMPS ? w.strongPartnerHasTrump : w.silentPartnerHasTrump;
  const holdsTrump = beliefs & trumps ? 1 : bounded(chanceOfAny(at, trumps, seats, 0) * priorWeight);
  return holdsTrump * bounded(w.partnerTrumps + w.partnerTrumpsPerPoint * points);
}

/** Once the talon is empty nobody has a choice: a seat that can beat the card must do so. */
function chanceUnderDuty(at: TurnFeatures, w: Weights, top: CardId, ours: boolean, threats: CardSet): number {
  const suit = at.leads ? cardsOfSuit(suitIdOf(top)) : at.suitLed;
  const isVoid = chanceOfNone(countIn(at.unseen, suit), at.handSize, at.unseenCount);
  const oneBeats = chanceOfAny(at, threats & suit, 1, 0) + isVoid * chanceOfAny(at, threats & ~suit, 1, 0);
  const opponent =
    at.opponentBeliefs & threats & suit ? 1 : anyOf(at.opponentsBehind, oneBeats * w.opponentMustBeat);
  const partner =
    at.partnerBeliefs & threats & suit ? 1 : anyOf(at.partnersBehind, oneBeats * w.partnerMustBeat);
  if (ours) return 1 - opponent * (1 - partner * w.partnerRescuesUnderDuty);
  return partner * (1 - opponent * w.overtakenUnderDuty);
}

/** The probability that at least one of `seats` players holds one of the cards. */
function chanceOfAny(at: TurnFeatures, cards: CardSet, seats: number, known: CardSet): number {
  if (cards === NO_CARDS) return 0;
  if (cards & known) return 1;
  return 1 - chanceOfNone(countIn(at.unseen, cards), seats * at.handSize, at.unseenCount);
}

/** Adds all trumps to the beliefs about a seat that is strong in trumps, since it can surely trump a plain card. */
function withTrumps(at: TurnFeatures, beliefs: number, threats: CardSet): CardSet {
  return beliefs & STRONG_IN_TRUMPS && (threats & at.trumpCards) === at.trumpCards ? at.trumpCards : beliefs;
}

function either(one: number, other: number): number {
  return one + other - one * other;
}

function anyOf(seats: number, chance: number): number {
  let none = 1;
  for (let seat = 0; seat < seats; seat++) none *= 1 - bounded(chance);
  return 1 - none;
}

function bounded(chance: number): number {
  return chance < 0 ? 0 : chance > 1 ? 1 : chance;
}
