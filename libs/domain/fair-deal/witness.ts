import type { Card } from '@gaigel/rules';
import type { SeatDraw } from './seat-draws';

/** Something seen of the cards in play. `trick` counts from 0, and is the number of draws that were due before it. */
export type Sighting = { trick: number } & (
  | { kind: 'played'; seat: number; card: Card | null }
  | { kind: 'taken' | 'claimed'; seat: number }
  | { kind: 'robbed'; seat: number; card: Card }
  | { kind: 'held'; seat: number; cards: Card[] }
  /** The witness came, or came back, and has missed what happened before. */
  | { kind: 'resumed'; faceUpCard: Card | null }
);

/** What one seat saw and did of one deal. A part is missing if the seat was not there to see it. Plain JSON. */
export interface Witness {
  /** As first seen, which is before the seat's salt was sent. */
  commitment: string;
  salt?: { value: string; acknowledged: boolean };
  /** What this seat last asked for as the cutter, answered or not; null for a knock. */
  askedCut?: number | null;
  /** The same, once the server has accepted it. */
  ownCut?: number | null;
  /** As announced to the table. */
  cut?: { seat: number; lifted: number | null; standIn: boolean };
  /** Their seats at the time of the cut. */
  houseBots?: number[];
  dealer?: number;
  dealt?: { knock: boolean; trumpCard: Card; cards: (Card | null)[] };
  /** `position` counts from the top of the talon as it was dealt. */
  draws: { position: number; card: Card }[];
  /** Oldest first. */
  sightings?: Sighting[];
  /** The seat was there, and was not shown something that the check needs. */
  withheld?: boolean;
  /** Before the first hand only. */
  umschlagen?: {
    cards: { seat: number; card: Card | null }[];
    order: number[];
    dealer?: number;
    by?: SeatDraw;
  };
}
