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
}
