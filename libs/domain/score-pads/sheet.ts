import type { MatchFormat } from '@gaigel/table';

export const MAX_PAD_HANDS = 500;
export const MAX_PAD_MATCHES = 50;
export const MAX_PAD_NAME_LENGTH = 24;
/** The server forgets a shared pad after this many days without a change. */
export const PAD_IDLE_DAYS = 7;

/** How a hand with real cards ended. */
export interface PadHand {
  /** The sides, best first. */
  ranking: number[];
  /** Whether the hand counts double, as a Gigackel does. Only a hand between two sides can. */
  isDouble: boolean;
  /** How many of three players stayed blank. They are the last in the ranking. */
  blanks: number;
}

export interface PadMatch {
  hands: PadHand[];
}

/** Everything that is written on a score pad. Scores and dealers follow from it. */
export interface PadSheet {
  /** The players by seat, in the order of play. */
  names: string[];
  format: MatchFormat;
  /** The seat that dealt the first hand of the first match. */
  firstDealer: number;
  /** There is at least one match, and all but the last are decided. */
  matches: PadMatch[];
}

export function handCountOf({ matches }: PadSheet): number {
  return matches.reduce((count, { hands }) => count + hands.length, 0);
}
