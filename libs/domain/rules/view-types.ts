import type { Card, Suit } from './cards';
import type { AnnouncementKind, CardPlayed, CardsDealt, CardsDrawn, HandEvent } from './events';
import type { Move, Opening } from './moves';
import type { RuleOptions } from './options';
import type { HandResult } from './result';

/** A seat, someone without one, or the all-seeing reader of a finished hand. */
export type HandViewer = number | 'onlooker' | 'open';

export interface SeenPlay {
  seat: number;
  /** Null while another seat's card lies face down. */
  card: Card | null;
  faceDown: boolean;
  counts: boolean;
}

export interface SeenTrick {
  winner: number;
  plays: { seat: number; card: Card }[];
}

export interface SeenMeld {
  seat: number;
  kind: 'pair' | 'diss';
  suit: Suit;
  points: number;
}

/** All that one viewer can know of a hand, given a perfect memory. */
export interface HandView {
  options: RuleOptions;
  seat: number | null;
  dealer: number;
  /** Null once the hand has ended. */
  turn: number | null;
  /** The viewer's own cards, sorted; empty without a seat. */
  cards: Card[];
  /** By seat. */
  cardCounts: number[];
  trumps: Suit;
  /** The card under the talon; null once it is drawn. */
  faceUpCard: Card | null;
  /** Counts the face-up card. */
  talonSize: number;
  claimant: number | null;
  opening: Opening | null;
  announcement: { seat: number; kind: AnnouncementKind; suit: Suit | null; lapsed: boolean } | null;
  trick: SeenPlay[];
  pastTricks: SeenTrick[];
  melds: SeenMeld[];
  /** By side. */
  points: number[];
  /** By side. */
  tricks: number[];
  /** What the viewer's seat may do now, in turn or not. */
  legalMoves: Move[];
  result: HandResult | null;
}

export type SeenCardsDealt = Pick<CardsDealt, 'type' | 'dealer' | 'knock' | 'trumpCard'> & {
  /** By seat; null for a hand that is hidden from the viewer. */
  hands: (Card[] | null)[];
};

export type SeenCardPlayed = Omit<CardPlayed, 'card' | 'uebergaigelt'> & { card: Card | null };

export interface SeenCardsDrawn {
  type: 'CardsDrawn';
  draws: { seat: number; card: Card | null; faceUp: boolean }[];
}

export type SeenHandEvent =
  SeenCardsDealt | SeenCardPlayed | SeenCardsDrawn | Exclude<HandEvent, CardsDealt | CardPlayed | CardsDrawn>;
