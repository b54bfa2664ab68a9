import type { MatchEnded, Standing, TableSettings } from '@gaigel/table';
import type { ArchivedOccupant, TimedEvent } from './finished-hand';

export interface ArchivedMatch {
  id: string;
  tableId: string;
  tournamentId: string | null;
  startedAt: string;
  endedAt: string;
  settings: TableSettings;
  /** By seat, as at the start. */
  occupants: ArchivedOccupant[];
  /** Seats whose player left for good before the end, and that a house bot took over. */
  leftSeats: number[];
  outcome: MatchEnded['outcome'];
  /** Sides, best first; empty if aborted. */
  ranking: number[];
  /** Null if no hand was finished. */
  standing: Standing | null;
  /** Of its finished hands, in order. */
  handIds: string[];
}

export interface FinishedMatch {
  match: ArchivedMatch;
  /** From Umschlagen to the end, without the hands' own events. They name seats, never players. */
  events: TimedEvent[];
  /** It ended in a commit of format 1, and keeps the results that release 0.1.0 gave it. */
  isFormat1: boolean;
  /** Seats for which a stand-in played most of the cards. Their players earn no win. */
  absentSeats: number[];
}

/** From 1. The ranking breaks a tie by seat or by the last hand, which earns nothing. Whoever conceded is last alone. */
export function placeOf(side: number, { ranking, standing, outcome }: ArchivedMatch): number {
  if (outcome === 'conceded' && side === ranking.at(-1)) return ranking.length;
  return 1 + ranking.findIndex((other) => standing?.scores[other] === standing?.scores[side]);
}
