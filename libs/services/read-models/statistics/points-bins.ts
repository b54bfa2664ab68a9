import { type Estimate, rateOf } from './estimates';
import type { SeatFacts } from './facts';
import { add, type Tally } from './tally';

const POINTS_PER_BIN = 10;
const COUNTER = /^pointsFrom(\d+)$/;

export interface PointsBin {
  from: number;
  to: number;
  share: Estimate;
}

/** Counts each side of these seats under the lowest score of its bin, such as `pointsFrom100`. */
export function addPointsBins(tally: Tally, seats: SeatFacts[]): Tally {
  for (const points of new Map(seats.map((seat) => [seat.side, seat.points])).values())
    add(tally, `pointsFrom${points - (points % POINTS_PER_BIN)}`, 1);
  return tally;
}

export function pointsBinsOf(tally: Tally): PointsBin[] {
  return Object.entries(tally)
    .flatMap(([counter, sides]) => {
      const from = Number(COUNTER.exec(counter)?.[1]);
      if (Number.isNaN(from) || sides === 0) return [];
      return [{ from, to: from + POINTS_PER_BIN - 1, share: rateOf(sides, tally.sides!) }];
    })
    .sort((a, b) => a.from - b.from);
}
