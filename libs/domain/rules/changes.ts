// These functions make every change to a hand, and check no rule. Making a move and folding an event both use
// them, so the two cannot drift apart.
import { type CardId, NO_CARDS, only, pairOf, sevenOf, type SuitId } from './card-set';
import { SUITS } from './cards';
import type { CardPlayed, FiveAnnounced, HandEvent } from './events';
import { type Hand, heldBy, sideStateAt } from './hand';
import { addTo, removeFrom } from './pile';
import type { HandResult } from './result';

export type MannerOfPlay = Pick<CardPlayed, 'opening' | 'faceDown' | 'counts' | 'uebergaigelt'>;

export function layCard(hand: Hand, seat: number, card: CardId, manner: MannerOfPlay): void {
  const player = hand.seats[seat]!;
  removeFrom(player.held, card);
  // Of two equal cards, the melded one goes first.
  removeFrom(player.melded, card);
  player.freshPairs = NO_CARDS;
  hand.plays.push(card);
  addTo(hand.played, only(card));
  hand.faceDown = manner.faceDown;
  if (manner.opening) hand.opening = manner.opening;
  if (!manner.counts) hand.uncounted = seat;
  if (manner.uebergaigelt) sideStateAt(hand, seat).uebergaigelt = true;
}

export function gatherTrick(hand: Hand, winner: number, points: number): void {
  const side = sideStateAt(hand, winner);
  side.points += points;
  side.tricks++;
  hand.trickWinners.push(winner);
  hand.leader = winner;
  hand.faceDown = false;
  hand.uncounted = null;
}

export function drawCard(hand: Hand, seat: number, card: CardId): void {
  hand.talon.pop();
  addTo(heldBy(hand, seat), only(card));
}

export function showPair(hand: Hand, seat: number, suit: SuitId, points: number): void {
  const player = hand.seats[seat]!;
  addTo(player.melded, pairOf(suit));
  player.freshPairs |= pairOf(suit);
  sideStateAt(hand, seat).points += points;
  hand.melds = [...hand.melds, { seat, kind: 'pair', suit: SUITS[suit]!, points }];
}

export function showDiss(hand: Hand, seat: number, points: number): void {
  sideStateAt(hand, seat).points += points;
  hand.melds = [...hand.melds, { seat, kind: 'diss', suit: SUITS[hand.trumps]!, points }];
}

export function layClaim(hand: Hand, seat: number): void {
  removeFrom(heldBy(hand, seat), sevenOf(hand.trumps));
  hand.claimant = seat;
}

export function swapFaceUpCard(hand: Hand, seat: number, card: CardId, claimant: number | null): void {
  const diss = sevenOf(hand.trumps);
  // A claimant who robs takes the Diß back only to give it up again.
  if (claimant !== null) addTo(heldBy(hand, claimant), only(diss));
  removeFrom(heldBy(hand, seat), diss);
  addTo(heldBy(hand, seat), only(card));
  hand.talon[0] = diss;
  hand.claimant = null;
}

export function noteAnnouncement(hand: Hand, { seat, announcement, suit }: FiveAnnounced): void {
  hand.announcement = { seat, kind: announcement, suit, lapsed: false };
}

export function noteLapse(hand: Hand): void {
  hand.announcement &&= { ...hand.announcement, lapsed: true };
}

export function addBonus(hand: Hand, side: number, points: number): void {
  hand.sides[side]!.points += points;
}

export function closeHand(hand: Hand, result: HandResult): void {
  hand.result = result;
}

/** The list to which a move's events are added. The search passes null, so that no events are created. */
export type EventSink = HandEvent[] | null;
