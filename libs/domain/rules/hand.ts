import type { CardId, CardSet, SuitId } from './card-set';
import type { Suit } from './cards';
import type { AnnouncementKind } from './events';
import type { Opening } from './moves';
import { clonePile, type Pile } from './pile';
import type { HandResult } from './result';
import type { Ruleset } from './ruleset';
import { forehandOf } from './seats';

export interface SeenMeld {
  seat: number;
  kind: 'pair' | 'diss';
  suit: Suit;
  points: number;
}

export interface Announcement {
  seat: number;
  kind: AnnouncementKind;
  suit: Suit | null;
  lapsed: boolean;
}

export interface SeatState {
  held: Pile;
  /** Those of the held cards that have counted in a meld. */
  melded: Pile;
  /** The pairs melded since the seat's last card. */
  freshPairs: CardSet;
}

export interface SideState {
  points: number;
  tricks: number;
  uebergaigelt: boolean;
}

/**
 * The state of one hand, including hidden cards. Other libraries treat it as opaque, and read it through
 * `viewHand`. It is plain data and survives JSON. Read-only members are replaced rather than changed, so
 * copies share them. A hand from `evolveHand` shares more with the one before, so clone it before you change it.
 */
export interface Hand {
  readonly rules: Ruleset;
  readonly dealer: number;
  readonly lots: readonly number[];
  readonly trumps: SuitId;
  seats: SeatState[];
  sides: SideState[];
  /** The talon from the bottom up, so the face-up card is at index 0. */
  talon: CardId[];
  claimant: number | null;
  opening: Opening | null;
  announcement: Readonly<Announcement> | null;
  melds: readonly Readonly<SeenMeld>[];
  /** Every card played, in order; the current trick is the tail. */
  plays: CardId[];
  played: Pile;
  /** The seat that took each completed trick. */
  trickWinners: number[];
  /** Who leads the current trick. */
  leader: number;
  faceDown: boolean;
  /** The seat whose card in the current trick does not count. */
  uncounted: number | null;
  result: HandResult | null;
}

export function cloneHand(hand: Hand): Hand {
  return copyWith(
    hand,
    hand.seats.map(cloneSeat),
    hand.sides.map(({ points, tricks, uebergaigelt }) => ({ points, tricks, uebergaigelt })),
    hand.talon.slice(),
    hand.trickWinners.slice(),
  );
}

/** Copies only what laying a card changes. It is not for a card that übergaigelt, which also changes its side. */
export function cloneToLayCard(hand: Hand, seat: number): Hand {
  const seats = hand.seats.with(seat, cloneSeat(hand.seats[seat]!));
  return copyWith(hand, seats, hand.sides, hand.talon, hand.trickWinners);
}

function cloneSeat({ held, melded, freshPairs }: SeatState): SeatState {
  return { held: clonePile(held), melded: clonePile(melded), freshPairs };
}

/**
 * The fields are spelled out in the order of `blankHand`, since a spread would give copies a second, slower
 * object shape.
 */
function copyWith(
  hand: Hand,
  seats: SeatState[],
  sides: SideState[],
  talon: CardId[],
  trickWinners: number[],
): Hand {
  return {
    rules: hand.rules,
    dealer: hand.dealer,
    lots: hand.lots,
    trumps: hand.trumps,
    seats,
    sides,
    talon,
    claimant: hand.claimant,
    opening: hand.opening,
    announcement: hand.announcement,
    melds: hand.melds,
    plays: hand.plays.slice(),
    played: clonePile(hand.played),
    trickWinners,
    leader: hand.leader,
    faceDown: hand.faceDown,
    uncounted: hand.uncounted,
    result: hand.result,
  };
}

/** The seat that plays the next card; null once the hand has ended. */
export function turnOf(hand: Hand): number | null {
  return hand.result === null ? seatInTrick(hand, trickSize(hand)) : null;
}

export function forehand(hand: Hand): number {
  return forehandOf(hand.dealer, hand.rules.players);
}

export function sideAt(hand: Hand, seat: number): number {
  return hand.rules.sideBySeat[seat]!;
}

export function sideStateAt(hand: Hand, seat: number): SideState {
  return hand.sides[sideAt(hand, seat)]!;
}

export function heldBy(hand: Hand, seat: number): Pile {
  return hand.seats[seat]!.held;
}

export function isFirstTrick(hand: Hand): boolean {
  return hand.trickWinners.length === 0;
}

export function talonLasts(hand: Hand): boolean {
  return hand.talon.length > 0;
}

/** How many cards lie in the current trick. */
export function trickSize(hand: Hand): number {
  return hand.plays.length - trickStart(hand);
}

/** Returns the card at a position in the current trick, where 0 is the lead. */
export function cardInTrick(hand: Hand, position: number): CardId {
  return hand.plays[trickStart(hand) + position]!;
}

export function seatInTrick(hand: Hand, position: number): number {
  // This avoids the remainder operator, which is slow, because the search calls it all the time.
  const seat = hand.leader + position;
  return seat < hand.rules.players ? seat : seat - hand.rules.players;
}

/** The place of the current trick's lead in `plays`. */
export function trickStart(hand: Hand): number {
  return hand.trickWinners.length * hand.rules.players;
}
