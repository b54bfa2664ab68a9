// These are the rules of playing for five: five sevens, or five cards of one suit.
import { type CardSet, cardsOfSuit, NO_CARDS, SEVENS } from './card-set';
import { type Suit, SUITS } from './cards';
import { type EventSink, noteAnnouncement, noteLapse } from './changes';
import type { AnnouncementKind, FiveAnnounced } from './events';
import { forehand, type Hand, heldBy, isFirstTrick, sideAt, talonLasts, turnOf } from './hand';
import { countIn } from './pile';
import type { RuleId } from './refusals';
import { WINNING_POINTS } from './ruleset';
import { endWithFive } from './scoring';

const FIVE = 5;
const OPTION_FOR = { aufSiebener: 'fiveSevens', aufFarbe: 'aufFarbe', aufDissle: 'aufDissle' } as const;

export function refuseAnnouncement(
  hand: Hand,
  seat: number,
  kind: AnnouncementKind,
  suit: Suit | null,
): RuleId | null {
  if (!hand.rules.options[OPTION_FOR[kind]]) return 'notInTheseRules';
  if (!isFirstTrick(hand)) return 'announceInFirstTrick';
  if (turnOf(hand) !== seat) return 'notYourTurn';
  if (hand.announcement !== null) return 'alreadyAnnounced';
  const held = heldBy(hand, seat);
  if (countIn(held) < FIVE) return 'announceNeedsFiveCards';
  if (kind === 'aufDissle') return seat === forehand(hand) ? null : 'aufDissleIsForehands';
  if (countIn(held, collected(suit)) >= FIVE - 1) return null;
  return kind === 'aufSiebener' ? 'needsFourSevens' : 'needsFourOfSuit';
}

export function announce(
  hand: Hand,
  seat: number,
  kind: AnnouncementKind,
  suit: Suit | null,
  sink: EventSink,
): void {
  const announced: FiveAnnounced = { type: 'FiveAnnounced', seat, announcement: kind, suit };
  noteAnnouncement(hand, announced);
  sink?.push(announced);
  if (holdsFive(hand, seat, suit)) endWithFive(hand, kind, sideAt(hand, seat), sink);
}

/** After a draw the announcer wins, or the announcement lapses, or it stays open. */
export function settleAnnouncement(hand: Hand, sink: EventSink): void {
  if (hand.announcement === null || hand.announcement.lapsed) return;
  const { seat, kind, suit } = hand.announcement;
  const side = sideAt(hand, seat);
  const overtaken = hand.sides.some(({ points }, other) => other !== side && points >= WINNING_POINTS);
  if (!overtaken && holdsFive(hand, seat, suit)) {
    endWithFive(hand, kind, side, sink);
  } else if (kind !== 'aufDissle' && (overtaken || !talonLasts(hand))) {
    noteLapse(hand);
    sink?.push({ type: 'AnnouncementLapsed', seat });
  }
}

export function endIfFiveSevensDealt(hand: Hand, sink: EventSink): void {
  if (!hand.rules.options.fiveSevens) return;
  const seat = hand.seats.findIndex((_, candidate) => holdsFive(hand, candidate, null));
  if (seat >= 0) endWithFive(hand, 'fiveSevens', sideAt(hand, seat), sink);
}

/** The cards that the seat must hold on to while its `aufSiebener` or `aufFarbe` runs. */
export function keptForFive(hand: Hand, seat: number): CardSet {
  const { announcement } = hand;
  if (announcement?.seat !== seat || announcement.lapsed || announcement.kind === 'aufDissle')
    return NO_CARDS;
  return collected(announcement.suit);
}

/** Whether the card that the seat plays now can win the trick or set its suit. */
export function cardCounts(hand: Hand, seat: number): boolean {
  if (hand.announcement?.seat !== seat) return true;
  return !isFirstTrick(hand) && keptForFive(hand, seat) === NO_CARDS;
}

export function playsAufDissle(hand: Hand, seat: number): boolean {
  return hand.announcement?.kind === 'aufDissle' && hand.announcement.seat === seat;
}

export function collected(suit: Suit | null): CardSet {
  return suit === null ? SEVENS : cardsOfSuit(SUITS.indexOf(suit));
}

function holdsFive(hand: Hand, seat: number, suit: Suit | null): boolean {
  return countIn(heldBy(hand, seat), collected(suit)) === FIVE;
}
