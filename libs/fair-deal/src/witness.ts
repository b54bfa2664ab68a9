import type { Card } from '@gaigel/rules';

/** What one seat saw and did of one deal. A part is missing if the seat was not there to see it. Plain JSON. */
export interface Witness {
  /** As first seen, which is before the seat's salt was sent. */
  commitment: string;
  salt?: { value: string; acknowledged: boolean };
  /** What this seat asked for as the cutter; null for a knock. */
  ownCut?: number | null;
  /** As announced to the table. */
  cut?: { seat: number; lifted: number | null; standIn: boolean };
  /** Their seats at the time of the cut. */
  houseBots?: number[];
  dealt?: { dealer: number; knock: boolean; trumpCard: Card; cards: (Card | null)[] };
  /** `position` counts from the top of the talon as it was dealt. */
  draws: { position: number; card: Card }[];
  /** Before the first hand only. */
  umschlagen?: { cards: { seat: number; card: Card | null }[]; order: number[]; dealer?: number };
}
