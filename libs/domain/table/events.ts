import type { BotLevel } from '@gaigel/bots';
import type { DealProof } from '@gaigel/fair-deal';
import type { Card, HandEvent, Signal } from '@gaigel/rules';
import type { TableSettings } from './settings';

export { type Signal, SIGNALS_PER_HAND, SUIT_SIGNALS } from '@gaigel/rules';

/** `isBot` marks a program with an account; a house bot is run by the server and has none. */
export type Occupant =
  { kind: 'player'; playerId: string; isBot: boolean } | { kind: 'houseBot'; level: BotLevel };

export interface TableCreated {
  type: 'TableCreated';
  /** Null at a table that quick play made. */
  hostId: string | null;
  settings: TableSettings;
  /** The name itself is in the erasable store. */
  nameRef: string | null;
  /** Opens a private table. Secret from all but its players. */
  inviteCode: string;
  rematchOfId: string | null;
  /** By seat, the player it is kept for. A table with such seats starts as soon as it is full. */
  reservations: (string | null)[];
  /** With fixed seats. Without it, the last seat deals first. */
  firstDealer?: number;
  /** Such a table has no seed and no cut: the events of the hand up to the step follow in the same commit. */
  practice?: Practice;
  tournament?: TournamentPlace;
}

/** Rounds and tables are numbered from 1. */
export interface TournamentPlace {
  tournamentId: string;
  round: number;
  table: number;
  /** Whether the match ends after its number of hands even if it is tied. */
  tiesStand: boolean;
}

/** The moment of a finished hand from which a practice table plays on. */
export interface PracticeOrigin {
  handId: string;
  step: number;
}

export interface Practice extends PracticeOrigin {
  /** What the bots take their chance from, in place of the deal's seed. Secret for good. */
  botSeed: string;
}

export interface SettingsChanged {
  type: 'SettingsChanged';
  settings: TableSettings;
}

/** To the settings that hold now, by a player who had agreed to others. */
export interface SettingsAgreed {
  type: 'SettingsAgreed';
  playerId: string;
}

export interface HostChanged {
  type: 'HostChanged';
  hostId: string | null;
}

export interface SeatTaken {
  type: 'SeatTaken';
  seat: number;
  occupant: Occupant;
}

export interface SeatVacated {
  type: 'SeatVacated';
  seat: number;
  cause: 'left' | 'removed';
}

export interface SeatsDrawn {
  type: 'SeatsDrawn';
  /** The cards as they went round the table, by the seats before it. */
  cards: { seat: number; card: Card }[];
  /** By new seat, the seat that its occupant had before. */
  order: number[];
}

export interface MatchStarted {
  type: 'MatchStarted';
  matchId: string;
  /** By seat, after any Umschlagen. */
  occupants: Occupant[];
  dealer: number;
}

export interface SeedCommitted {
  type: 'SeedCommitted';
  handNumber: number;
  /** Secret until that hand ends. */
  seed: string;
  commitment: string;
}

export interface SaltGiven {
  type: 'SaltGiven';
  handNumber: number;
  playerId: string;
  salt: string;
}

/** Begins a hand; `CardsDealt` follows in the same commit. */
export interface DeckCut {
  type: 'DeckCut';
  handId: string;
  handNumber: number;
  seat: number;
  /** How many cards were lifted; null for a knock. */
  cut: number | null;
}

export interface Standing {
  /** By side: Deckel or Striche held, or else the stakes or prize points won. */
  scores: number[];
  /** What is left of the pool, and 0 during Putzen; null with a fixed number of hands. */
  pool: number | null;
}

/** Follows `HandEnded` in the same commit. */
export interface HandScored {
  type: 'HandScored';
  handId: string;
  handNumber: number;
  standing: Standing;
  proof: DealProof;
}

export interface ClockStarted {
  type: 'ClockStarted';
  seat: number;
  deadline: string;
}

export interface StandInTookOver {
  type: 'StandInTookOver';
  seat: number;
  /** The seat that called the stand-in. Without it, a clock ran out. */
  calledBy?: number;
}

export interface SeatTakenBack {
  type: 'SeatTakenBack';
  seat: number;
}

/** By the table's tournament. */
export interface PauseChanged {
  type: 'PauseChanged';
  paused: boolean;
  /** The tournament's own count of them. */
  pauseChanges: number;
}

export interface SignalSent {
  type: 'SignalSent';
  seat: number;
  signal: Signal;
  /** The partners, and the opponents who noticed. Secret until the hand ends. */
  seenBy: number[];
}

export interface ChatPosted {
  type: 'ChatPosted';
  playerId: string;
  /** The words are in the erasable store. */
  textRef: string;
  /** Those at the table who had not muted the writer. */
  recipientIds: string[];
}

export interface MuteChanged {
  type: 'MuteChanged';
  playerId: string;
  mutedId: string;
  muted: boolean;
}

export interface MatchEnded {
  type: 'MatchEnded';
  outcome: 'decided' | 'conceded' | 'aborted';
  /** Sides, best first; empty if aborted. */
  ranking: number[];
  /** Only if it was aborted before every side had played: the seats that caused that, if any did. */
  abortedBy?: number[];
}

export interface RematchOffered {
  type: 'RematchOffered';
  playerId: string;
  tableId: string;
}

export interface RematchDecline {
  playerId: string;
  cause: 'declined' | 'left' | 'lapsed';
}

/** At a rematch it frees the player's seat. At the ended table it keeps them from being asked again. */
export interface RematchDeclined extends RematchDecline {
  type: 'RematchDeclined';
}

export interface TableClosed {
  type: 'TableClosed';
  cause: 'host' | 'expired' | 'deserted' | 'moderator' | 'declined';
}

export type TableOwnEvent =
  | TableCreated
  | SettingsChanged
  | SettingsAgreed
  | HostChanged
  | SeatTaken
  | SeatVacated
  | SeatsDrawn
  | MatchStarted
  | SeedCommitted
  | SaltGiven
  | DeckCut
  | HandScored
  | ClockStarted
  | StandInTookOver
  | SeatTakenBack
  | PauseChanged
  | SignalSent
  | ChatPosted
  | MuteChanged
  | MatchEnded
  | RematchOffered
  | RematchDeclined
  | TableClosed;

/** `standIn` marks the event that records a move which a stand-in made for an absent player. */
export type TableEvent = (TableOwnEvent | HandEvent) & { standIn?: true };
