import { type Action, CARD_ACTIONS, CHALLENGES, PLAIN_ACTIONS, SUIT_ACTIONS } from './actions';
import { refuseAus, refuseChallenge } from './calls';
import { refuseOpening, refusePlay } from './card-play';
import {
  type CardId,
  cardOf,
  type CardSet,
  firstOf,
  NO_CARDS,
  pairedKoenige,
  suitIdOf,
  withoutFirst,
} from './card-set';
import { type Card, SUITS } from './cards';
import { playableCards } from './duties';
import { refuseAnnouncement } from './five';
import { type Hand, heldBy, isFirstTrick, turnOf } from './hand';
import { refuseMeld, refuseMeldDiss } from './melds';
import type { Move } from './moves';
import { openingCards, openingIsDue } from './openings';
import type { RuleId } from './refusals';
import { refuseClaim, refuseRob } from './robbing';

const ANNOUNCEMENTS = [PLAIN_ACTIONS.aufSiebener, PLAIN_ACTIONS.aufDissle, ...SUIT_ACTIONS.aufFarbe];

/** Returns the rule that forbids the action, or null if it is legal. */
export function refusalOf(hand: Hand, seat: number, { verb, target }: Action): RuleId | null {
  if (hand.result !== null) return 'handOver';
  if (hand.seats[seat] === undefined) return 'noSuchSeat';
  switch (verb) {
    case 'play':
      return refusePlay(hand, seat, target);
    case 'hoeherHat':
    case 'zweiteAlte':
    case 'geElfen':
    case 'trumpLead':
    case 'openLead':
      return refuseOpening(hand, seat, verb, target);
    case 'meld':
      return refuseMeld(hand, seat, target);
    case 'meldDiss':
      return refuseMeldDiss(hand, seat);
    case 'rob':
      return refuseRob(hand, seat);
    case 'claim':
      return refuseClaim(hand, seat);
    case 'aufSiebener':
    case 'aufDissle':
      return refuseAnnouncement(hand, seat, verb, null);
    case 'aufFarbe':
      return refuseAnnouncement(hand, seat, verb, SUITS[target]!);
    case 'aus':
      return refuseAus(hand, seat);
    case 'challenge':
      return refuseChallenge(hand, seat, target);
  }
}

/** Lists the legal actions. It uses the same checks as `refusalOf`, but on all of a seat's cards at once. */
export function legalActions(hand: Hand, seat: number): Action[] {
  const actions: Action[] = [];
  if (hand.result !== null || hand.seats[seat] === undefined) return actions;

  if (turnOf(hand) === seat) addActionsOnTurn(actions, hand, seat);
  for (let rest = pairedKoenige(heldBy(hand, seat).once); rest !== NO_CARDS; rest = withoutFirst(rest)) {
    const suit = suitIdOf(firstOf(rest));
    if (refuseMeld(hand, seat, suit) === null) actions.push(SUIT_ACTIONS.meld[suit]!);
  }
  if (refuseMeldDiss(hand, seat) === null) actions.push(PLAIN_ACTIONS.meldDiss);
  if (refuseAus(hand, seat) === null) actions.push(PLAIN_ACTIONS.aus);
  for (let side = 0; side < hand.rules.sides; side++) {
    if (refuseChallenge(hand, seat, side) === null) actions.push(CHALLENGES[side]!);
  }
  return actions;
}

/** Lists the moves that the seat may make now, whether or not it is its turn. */
export function legalMoves(hand: Hand, seat: number): Move[] {
  return legalActions(hand, seat).map(({ move }) => ({ ...move }));
}

function addActionsOnTurn(actions: Action[], hand: Hand, seat: number): void {
  if (openingIsDue(hand)) {
    for (const opening of hand.rules.openings) {
      addCards(actions, CARD_ACTIONS[opening], openingCards(hand, seat, opening));
    }
  } else {
    addCards(actions, CARD_ACTIONS.play, playableCards(hand, seat));
  }
  if (refuseRob(hand, seat) === null) actions.push(PLAIN_ACTIONS.rob);
  if (refuseClaim(hand, seat) === null) actions.push(PLAIN_ACTIONS.claim);
  if (!hand.rules.playsForFive || !isFirstTrick(hand)) return;
  for (const announcement of ANNOUNCEMENTS) {
    if (refusalOf(hand, seat, announcement) === null) actions.push(announcement);
  }
}

function addCards(actions: Action[], byCard: Action[], cards: CardSet): void {
  for (let rest = cards; rest !== NO_CARDS; rest = withoutFirst(rest)) actions.push(byCard[firstOf(rest)]!);
}

export interface RefusedCard {
  card: Card;
  rule: RuleId;
}

function refuseEveryWay(hand: Hand, seat: number, card: CardId): RuleId | null {
  if (!openingIsDue(hand)) return refusePlay(hand, seat, card);
  const fits = hand.rules.openings.some((opening) => refuseOpening(hand, seat, opening, card) === null);
  // Every plain card has an opening, so a card without one is a trump.
  return fits ? null : refuseOpening(hand, seat, 'trumpLead', card);
}

/** Lists the cards that the seat on turn holds but may not play. The list is empty for any other seat. */
export function refusedCards(hand: Hand, seat: number): RefusedCard[] {
  const refused: RefusedCard[] = [];
  if (turnOf(hand) !== seat) return refused;
  for (let rest = heldBy(hand, seat).once; rest !== NO_CARDS; rest = withoutFirst(rest)) {
    const rule = refuseEveryWay(hand, seat, firstOf(rest));
    if (rule !== null) refused.push({ card: cardOf(firstOf(rest)), rule });
  }
  return refused;
}
