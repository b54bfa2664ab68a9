import type { TournamentSettings } from './settings';

export interface TournamentCreated {
  type: 'TournamentCreated';
  organiserId: string;
  settings: TournamentSettings;
  /** The name itself is in the erasable store. */
  nameRef: string | null;
  /** Lets a player enter by invitation. Secret from all but the organiser and the players. */
  inviteCode: string;
}

export interface TournamentSettingsChanged {
  type: 'TournamentSettingsChanged';
  settings: TournamentSettings;
}

export interface DrawCommitted {
  type: 'DrawCommitted';
  /** Secret until the draw. */
  seed: string;
  commitment: string;
}

/** Also when a player moves to another pair. */
export interface PlayerEntered {
  type: 'PlayerEntered';
  playerId: string;
  isBot: boolean;
  entry: number;
}

export interface PlayerCheckedIn {
  type: 'PlayerCheckedIn';
  playerId: string;
}

/** The player stays entered, and is not drawn until they check in again. */
export interface PlayerCheckedOut {
  type: 'PlayerCheckedOut';
  playerId: string;
  cause: 'self' | 'organiser' | 'missedRound';
}

/** The player agrees to the settings as they are now. */
export interface TournamentSettingsAgreed {
  type: 'TournamentSettingsAgreed';
  playerId: string;
}

export interface PlayerLeft {
  type: 'PlayerLeft';
  playerId: string;
  cause: 'withdrawn' | 'removed';
}

export interface DrawnSide {
  /** Null for house bots. */
  entry: number | null;
  /** A house bot takes each seat that a pair cannot fill. */
  playerIds: string[];
}

export interface RoundDrawn {
  type: 'RoundDrawn';
  round: number;
  deciding: boolean;
  tables: { id: string; sides: DrawnSide[] }[];
  bye: number | null;
}

/** Every table of the round exists, so none is ever made again. */
export interface RoundOpened {
  type: 'RoundOpened';
  round: number;
}

/** A table's whole result so far. It replaces the last one, so a repeat cannot count twice. */
export interface TableReport {
  matchId: string | null;
  hands: number;
  /** By side, as they stand at the table. */
  scores: number[];
  /** By side, without the hands that a house bot was dealt after its player had left. */
  ownScores: number[];
  /** Seats that a stand-in or a house bot took over, and whose players have made no move. Not in format 1. */
  noShowSeats?: number[];
  /** Seats at which a move was made by whoever had them at the start. Not in format 1. */
  movedSeats?: number[];
  finished: boolean;
  /** A side; null while it runs, and if it was cut short with nobody ahead. */
  winner: number | null;
}

/** Rounds and tables are numbered from 1. */
interface AtTable {
  round: number;
  table: number;
}

export interface TableReported extends AtTable {
  type: 'TableReported';
  report: TableReport;
}

/** The table is to end now. Its report follows. */
export interface TableCalledOff extends AtTable {
  type: 'TableCalledOff';
}

/** A table's whole result. A `ScoreCorrected` for each entry that it bears on follows in the same commit. */
export interface TableCorrected extends AtTable, Pick<TableReport, 'scores' | 'winner'> {
  type: 'TableCorrected';
}

export interface ScoreCorrected {
  type: 'ScoreCorrected';
  round: number;
  entry: number;
  from: number;
  to: number;
  /** The reason is in the erasable store. */
  reasonRef: string;
}

export interface TournamentPauseChanged {
  type: 'TournamentPauseChanged';
  paused: boolean;
}

export interface TournamentEnded {
  type: 'TournamentEnded';
  outcome: 'finished' | 'cancelled';
  /** The tournament is ranked by this revision for good. Not in format 1, which knew only the first. */
  scoringRevision?: number;
}

export interface TournamentClosed {
  type: 'TournamentClosed';
}

export type TournamentEvent =
  | TournamentCreated
  | TournamentSettingsChanged
  | DrawCommitted
  | PlayerEntered
  | PlayerCheckedIn
  | PlayerCheckedOut
  | TournamentSettingsAgreed
  | PlayerLeft
  | RoundDrawn
  | RoundOpened
  | TableReported
  | TableCalledOff
  | TableCorrected
  | ScoreCorrected
  | TournamentPauseChanged
  | TournamentEnded
  | TournamentClosed;
