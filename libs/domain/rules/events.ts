import type { Card, Suit } from './cards';
import type { Opening } from './moves';
import type { RuleOptions } from './options';
import type { PresetName } from './presets';
import type { HandResult } from './result';

// Events carry their outcomes, so that folding them judges nothing and an old hand replays
// the same after a rule is corrected.

export interface CardsDealt {
  type: 'CardsDealt';
  rulesRevision: number;
  preset: PresetName;
  options: RuleOptions;
  dealer: number;
  knock: boolean;
  /** All 48 cards, top first, after the cut. */
  deck: Card[];
  /** Sides, luckiest first. */
  lots: number[];
  /** By seat. */
  hands: Card[][];
  trumpCard: Card;
  /** Top first, without the turned trump. */
  talon: Card[];
}

export interface CardPlayed {
  type: 'CardPlayed';
  seat: number;
  card: Card;
  /** Forehand's opening, on the first card of a hand. */
  opening?: Opening;
  faceDown: boolean;
  /** False for an announcer's card that can neither win nor set the suit. */
  counts: boolean;
  /** The side had 101 and could have called. Secret until the hand ends. */
  uebergaigelt: boolean;
}

export interface TrickTaken {
  type: 'TrickTaken';
  seat: number;
  /** In playing order; this turns a face-down trick. */
  plays: { seat: number; card: Card }[];
  points: number;
}

export interface CardsDrawn {
  type: 'CardsDrawn';
  /** In drawing order. `faceUp` marks the talon's last card, which everybody has seen. */
  draws: { seat: number; card: Card; faceUp: boolean }[];
}

export interface PairMelded {
  type: 'PairMelded';
  seat: number;
  suit: Suit;
  points: number;
}

export interface DissMelded {
  type: 'DissMelded';
  seat: number;
  points: number;
}

export interface TrumpClaimed {
  type: 'TrumpClaimed';
  seat: number;
}

export interface TrumpRobbed {
  type: 'TrumpRobbed';
  seat: number;
  /** The face-up card that the seat took. */
  card: Card;
  /** Whose claim this ended: the robber's own, or that of a seat which gets its Diß back. */
  claimant: number | null;
  /** Taken without a move, just before the last draw. */
  automatic: boolean;
}

export type AnnouncementKind = 'aufSiebener' | 'aufFarbe' | 'aufDissle';

export interface FiveAnnounced {
  type: 'FiveAnnounced';
  seat: number;
  announcement: AnnouncementKind;
  suit: Suit | null;
}

export interface AnnouncementLapsed {
  type: 'AnnouncementLapsed';
  seat: number;
}

export interface BonusAwarded {
  type: 'BonusAwarded';
  side: number;
  bonus: 'lastTrick' | 'zweiteAlte';
  points: number;
}

export interface AusCalled {
  type: 'AusCalled';
  seat: number;
  /** False if the side has untergaigelt. */
  upheld: boolean;
}

export interface SideChallenged {
  type: 'SideChallenged';
  seat: number;
  side: number;
  upheld: boolean;
}

export interface HandEnded {
  type: 'HandEnded';
  /** By side. */
  points: number[];
  /** By side. */
  tricks: number[];
  result: HandResult;
  /** Won double on points, because the loser had no trick or too few points. */
  gigackel: boolean;
}

export type HandEvent =
  | CardsDealt
  | CardPlayed
  | TrickTaken
  | CardsDrawn
  | PairMelded
  | DissMelded
  | TrumpClaimed
  | TrumpRobbed
  | FiveAnnounced
  | AnnouncementLapsed
  | BonusAwarded
  | AusCalled
  | SideChallenged
  | HandEnded;
