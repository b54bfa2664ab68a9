import { FORMATS } from '../language/formats';
import { GAME_TERMS } from '../language/game-terms';
import { currentTexts, defineTexts } from '../language/texts';
import type { Somebody } from '../ui/player-name';

/** By seat, so that several house bots can be told apart. */
const BOT_NAMES = ['Frieder', 'Rösle', 'Karle', 'Bärbel', 'Eugen', 'Mina'];

const TEXTS = defineTexts({
  en: { you: 'You', we: 'We', they: 'They' },
  de: { you: 'Du', we: 'Wir', they: 'Die anderen' },
});

export interface Sitter {
  name: string;
  side: number;
  who: Somebody | null;
  /** A stand-in plays the seat. */
  isAway?: boolean;
  isOffline?: boolean;
}

/** Who sits where, and from which seat the table is seen. */
export interface Lineup {
  seats: Sitter[];
  /** The viewer's own seat at a running table. */
  mySeat: number | null;
  /** The seat at the bottom. */
  viewpoint: number;
}

export function nameAt(seat: number, who: Somebody | null): string {
  return who?.player?.name ?? (who?.botLevel ? BOT_NAMES[seat]! : currentTexts(GAME_TERMS).seat(seat));
}

export function mySideIn({ seats, mySeat }: Lineup): number | null {
  return mySeat === null ? null : seats[mySeat]!.side;
}

/** The viewpoint's side first. */
export function sidesOf({ seats, viewpoint }: Lineup): number[] {
  return [...new Set(seats.map((_, step) => seats[(viewpoint + step) % seats.length]!.side))];
}

export function namesOfSide({ seats }: Lineup, side: number): string {
  return currentTexts(FORMATS).list(seats.filter((seat) => seat.side === side).map(({ name }) => name));
}

/** "We" and "They" for a player, and names for anybody else. */
export function labelOfSide(lineup: Lineup, side: number): string {
  const texts = currentTexts(TEXTS);
  const mySide = mySideIn(lineup);
  const hasTeams = sidesOf(lineup).length < lineup.seats.length;
  if (side === mySide) return hasTeams ? texts.we : texts.you;
  return mySide !== null && hasTeams ? texts.they : namesOfSide(lineup, side);
}
