import type { TournamentSettings } from './settings';

export interface TournamentCreated {
  type: 'TournamentCreated';
  organiserId: string;
  settings: TournamentSettings;
  /** This refers to the name, which is kept in the erasable store. */
  nameRef: string | null;
  /** The code lets a player enter by invitation. Only the organiser and the players may see it. */
  inviteCode: string;
}

export interface TournamentSettingsChanged {
  type: 'TournamentSettingsChanged';
  settings: TournamentSettings;
}

export interface DrawCommitted {
  type: 'DrawCommitted';
  /** The seed is secret until the draw. */
  seed: string;
  commitment: string;
}

/** A player has entered, or has moved to another pair. */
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
  /** This is null for house bots. */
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

/** Every table of the round now exists, so none is ever created again. */
export interface RoundOpened {
  type: 'RoundOpened';
  round: number;
}

/** A table's whole result so far. It replaces the last one, so a repeat cannot count twice. */
export interface TableReport {
  matchId: string | null;
  hands: number;
  /** Each side's score as it stands at the table. */
  scores: number[];
  /** Each side's score without the hands that a house bot was dealt after its player had left. */
  ownScores: number[];
  /** The seats that a stand-in or a house bot took over before their players had made a move. Format 1 lacks this. */
  noShowSeats?: number[];
  /** The seats whose original occupant has made a move. Format 1 lacks this. */
  movedSeats?: number[];
  finished: boolean;
  /** The winning side. It is null while the match runs, and if the match was cut short with nobody ahead. */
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
  /** This refers to the reason, which is kept in the erasable store. */
  reasonRef: string;
}

export interface TournamentPauseChanged {
  type: 'TournamentPauseChanged';
  paused: boolean;
}

export interface TournamentEnded {
  type: 'TournamentEnded';
  outcome: 'finished' | 'cancelled';
  /** The revision by which the tournament is ranked for good. Format 1 lacks this, since it knew only the first. */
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
