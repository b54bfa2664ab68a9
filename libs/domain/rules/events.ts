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
  /** All 48 cards after the cut, from the top. */
  deck: Card[];
  /** The sides, in the order in which they win ties. */
  lots: number[];
  /** Each seat's cards. */
  hands: Card[][];
  trumpCard: Card;
  /** The talon from the top, without the turned trump. */
  talon: Card[];
}

export interface CardPlayed {
  type: 'CardPlayed';
  seat: number;
  card: Card;
  /** Forehand's opening, on the first card of a hand. */
  opening?: Opening;
  faceDown: boolean;
  /** This is false for an announcer's card that can neither win nor set the suit. */
  counts: boolean;
  /** Whether the side had 101 and could have called. This is secret until the hand ends. */
  uebergaigelt: boolean;
}

export interface TrickTaken {
  type: 'TrickTaken';
  seat: number;
  /** The cards in the order of play. This reveals a face-down trick. */
  plays: { seat: number; card: Card }[];
  points: number;
}

export interface CardsDrawn {
  type: 'CardsDrawn';
  /** The cards in the order of drawing. `faceUp` marks the talon's last card, which everybody has seen. */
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
  /** The seat whose claim this ended: the robber itself, or another seat, which gets its Diß back. */
  claimant: number | null;
  /** Whether the card was taken without a move, just before the last draw. */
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
  /** This is false if the side has untergaigelt. */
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
  /** Each side's points. */
  points: number[];
  /** Each side's number of tricks. */
  tricks: number[];
  result: HandResult;
  /** Whether the hand counts double because the loser had no trick or too few points. */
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
