import type { Card } from '@gaigel/rules';
import type { SeatDraw } from './seat-draws';

/**
 * One observation of the cards in play. `trick` counts from 0, and so equals the number of draws that were
 * due before it.
 */
export type Sighting = { trick: number } & (
  | { kind: 'played'; seat: number; card: Card | null }
  | { kind: 'taken' | 'claimed'; seat: number }
  | { kind: 'robbed'; seat: number; card: Card }
  | { kind: 'held'; seat: number; cards: Card[] }
  /** The witness came, or came back, and has missed what happened before. */
  | { kind: 'resumed'; faceUpCard: Card | null }
);

/** What one seat saw and did during one deal, as plain JSON. A part is missing if the seat was not there to see it. */
export interface Witness {
  /** The commitment as the seat first saw it, before it sent its salt. */
  commitment: string;
  salt?: { value: string; acknowledged: boolean };
  /** The cut that this seat last asked for, whether or not it was answered; null for a knock. */
  askedCut?: number | null;
  /** The cut that this seat asked for, once the server has accepted it. */
  ownCut?: number | null;
  /** The cut as the server announced it to the table. */
  cut?: { seat: number; lifted: number | null; standIn: boolean };
  /** The seats that house bots had at the time of the cut. */
  houseBots?: number[];
  dealer?: number;
  dealt?: { knock: boolean; trumpCard: Card; cards: (Card | null)[] };
  /** `position` counts from the top of the talon as it was dealt. */
  draws: { position: number; card: Card }[];
  /** The sightings, oldest first. */
  sightings?: Sighting[];
  /** Whether the seat was there but was not shown something that the check needs. */
  withheld?: boolean;
  /** The draw for seats, which happens only before the first hand. */
  umschlagen?: {
    cards: { seat: number; card: Card | null }[];
    order: number[];
    dealer?: number;
    by?: SeatDraw;
  };
}
