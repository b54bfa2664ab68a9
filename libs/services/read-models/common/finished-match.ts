import type { MatchEnded, Standing, TableSettings } from '@gaigel/table';
import type { ArchivedOccupant, TimedEvent } from './finished-hand';

export interface ArchivedMatch {
  id: string;
  tableId: string;
  tournamentId: string | null;
  startedAt: string;
  endedAt: string;
  settings: TableSettings;
  /** The occupant of each seat at the start. */
  occupants: ArchivedOccupant[];
  /** Seats whose player left for good before the end, and that a house bot took over. */
  leftSeats: number[];
  outcome: MatchEnded['outcome'];
  /** The sides, best first. The list is empty if the match was aborted. */
  ranking: number[];
  /** The standing is null if no hand was finished. */
  standing: Standing | null;
  /** The ids of the match's finished hands, in order. */
  handIds: string[];
}

export interface FinishedMatch {
  match: ArchivedMatch;
  /** The match's events from Umschlagen to the end, without the hands' own events. They name seats, never players. */
  events: TimedEvent[];
  /** Whether the match ended in a commit of format 1. It then keeps the results that release 0.1.0 gave it. */
  isFormat1: boolean;
  /** Seats for which a stand-in played most of the cards. Their players earn no win. */
  absentSeats: number[];
}

/**
 * A side's place, from 1. Sides with equal scores share a place, although the ranking orders them by seat or by the
 * last hand. A side that conceded is last alone.
 */
export function placeOf(side: number, { ranking, standing, outcome }: ArchivedMatch): number {
  if (outcome === 'conceded' && side === ranking.at(-1)) return ranking.length;
  return 1 + ranking.findIndex((other) => standing?.scores[other] === standing?.scores[side]);
}
