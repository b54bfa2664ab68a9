import type { CSSProperties } from 'react';
import type { Lineup } from './lineup';

/** A seat's area in the board's grid, and where its card lies in a trick, in card widths from the middle. */
interface Place {
  area: string;
  x: number;
  y: number;
}

const at = (area: string, x: number, y: number): Place => ({ area, x, y });

/** The places at each table size start at the bottom and run anticlockwise, in the order of play. */
const PLACES: Record<number, Place[]> = {
  2: [at('bottom', 0.3, 0.55), at('top', -0.3, -0.55)],
  3: [at('bottom', 0, 0.65), at('right', 0.6, -0.45), at('left', -0.6, -0.45)],
  4: [at('bottom', 0, 0.83), at('right', 0.8, 0), at('top', 0, -0.83), at('left', -0.8, 0)],
  6: [
    at('bottom', 0, 0.9),
    at('low-right', 1.04, 0.6),
    at('high-right', 1.04, -0.6),
    at('top', 0, -0.9),
    at('high-left', -1.04, -0.6),
    at('low-left', -1.04, 0.6),
  ],
};

export function placeOf({ seats, viewpoint }: Lineup, seat: number): Place {
  return PLACES[seats.length]![(seat - viewpoint + seats.length) % seats.length]!;
}

/** Returns the CSS variables with which the animations move cards from and to a seat. */
export function directionOf(lineup: Lineup, seat: number): CSSProperties {
  const { x, y } = placeOf(lineup, seat);
  // Lower cards lie on top, so that every card's index stays in sight.
  return { '--x': x, '--y': y, '--layer': Math.round(10 + y * 8 + x) } as CSSProperties;
}
