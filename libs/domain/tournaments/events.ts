import type { TournamentSettings } from './settings';

export interface TournamentCreated {
  type: 'TournamentCreated';
  organiserId: string;
  settings: TournamentSettings;
  /** This refers to the name, which is kept in the erasable store. */
  nameRef: string | null;
  /** The code lets a player enter by invitation. Only the organiser and the players may see it. */
  inviteCode: string;
  /** The club whose evening this is. */
  clubId?: string;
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

/** Somebody without an account, whom the organiser enters. */
export interface NamedPerson {
  /** This refers to the name, which is kept in the erasable store. */
  nameRef: string;
  /** The person's id on the club's roster. */
  memberId?: string;
}

/** The people count as checked in. Their ids hold only in this tournament, and their codes are secret. */
export interface NamesEntered {
  type: 'NamesEntered';
  people: (NamedPerson & { playerId: string; entry: number; claimCode: string })[];
}

/** A name was corrected or erased in the store. The event only makes followers read it again. */
export interface NameChanged {
  type: 'NameChanged';
  playerId: string;
}

export interface EntryClaimed {
  type: 'EntryClaimed';
  playerId: string;
  accountId: string;
}

/** The code that was used is spent, so a new one replaces it. */
export interface ClaimReleased {
  type: 'ClaimReleased';
  playerId: string;
  claimCode: string;
}

/** The lot has given these players a partner, whose entry they join. `RoundDrawn` follows in the same commit. */
export interface PartnersDrawn {
  type: 'PartnersDrawn';
  joiners: { playerId: string; entry: number }[];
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
  /** The entry of the second player, where partners are drawn anew each round. */
  partnerEntry?: number;
  /** A house bot, or with real cards a substitute, takes each seat that a pair cannot fill. */
  playerIds: string[];
}

/** What a round is played for, and who sits it out. */
export interface RoundOutline {
  /** Whether the round decides places, as a play-off or a deciding hand does. Such a round adds to no score. */
  deciding: boolean;
  /** The entries that are left in a play-off. Neighbours meet, and null stands for an empty slot. */
  bracket?: (number | null)[];
  /** The entries whose tie the organiser has called this deciding hand for, absent ones included. */
  tiedEntries?: number[];
  bye: number | null;
  /** The entries that sit out besides `bye`. */
  furtherByes?: number[];
}

export interface RoundDrawn extends RoundOutline {
  type: 'RoundDrawn';
  round: number;
  tables: { id: string; sides: DrawnSide[] }[];
  /** With real cards, the secret code on each table's slip. */
  slipCodes?: string[];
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

/** A result as it was written down at a table with real cards. */
export interface WrittenResult {
  scores: number[];
  /** Whether the table stopped before its match was over. */
  cutShort: boolean;
}

/** A table has sent its result. It counts only once the organiser enters it. */
export interface ResultSent extends AtTable, WrittenResult {
  type: 'ResultSent';
}

/** If this replaces a result, a `ScoreCorrected` for each entry that it bears on follows in the same commit. */
export interface ResultEntered extends AtTable, WrittenResult, Pick<TableReport, 'winner'> {
  type: 'ResultEntered';
}

export interface RoundTimerSet {
  type: 'RoundTimerSet';
  /** This is null if the timer was cleared. */
  minutes: number | null;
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
  /** This refers to the reason, which is kept in the erasable store. An entered result is replaced without one. */
  reasonRef: string | null;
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
  | NamesEntered
  | NameChanged
  | EntryClaimed
  | ClaimReleased
  | PartnersDrawn
  | PlayerCheckedIn
  | PlayerCheckedOut
  | TournamentSettingsAgreed
  | PlayerLeft
  | RoundDrawn
  | RoundOpened
  | TableReported
  | ResultSent
  | ResultEntered
  | RoundTimerSet
  | TableCalledOff
  | TableCorrected
  | ScoreCorrected
  | TournamentPauseChanged
  | TournamentEnded
  | TournamentClosed;
