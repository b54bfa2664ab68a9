import { seededDraws, seededShuffle } from '@gaigel/fair-deal';

const MAX_SWAPS = 500;

/** An entry, or null for a house bot. */
export type Seat = number | null;

/** Adds house bots until every table is full. */
export function withBots(entries: number[], size: number): Seat[] {
  return [...entries, ...new Array<Seat>((size - (entries.length % size)) % size).fill(null)];
}

/**
 * Shuffles the seats into tables, of which the last may be short, and then lowers their cost. A seat at a table
 * that costs something is swapped with whichever other seat does the most good or, to get out of dead ends, the
 * least harm.
 */
export function arrange(
  seed: string,
  field: Seat[],
  size: number,
  costOf: (table: Seat[]) => number,
): Seat[][] {
  const seats = seededShuffle(field, seed, 'tables');
  const below = seededDraws(seed, 'swaps');
  const tableOf = (place: number): number => Math.floor(place / size);
  const seatsAt = (table: number): Seat[] => seats.slice(table * size, (table + 1) * size);
  const costAt = (place: number): number => costOf(seatsAt(tableOf(place)));
  const swap = (one: number, other: number): void => {
    [seats[one], seats[other]] = [seats[other]!, seats[one]!];
  };

  const places = [...seats.keys()];
  let best = { cost: Infinity, tables: [] as Seat[][] };
  for (let swaps = 0; swaps <= MAX_SWAPS; swaps++) {
    const tables = places.slice(0, Math.ceil(seats.length / size)).map(seatsAt);
    const costs = tables.map(costOf);
    const cost = costs.reduce((total, each) => total + each, 0);
    if (cost < best.cost) best = { cost, tables };
    if (cost === 0 || tables.length === 1) break;

    const troubled = places.filter((place) => costs[tableOf(place)]! > 0);
    const one = troubled[below(troubled.length)]!;
    const others = places.filter((place) => tableOf(place) !== tableOf(one));
    const changes = others.map((other) => {
      swap(one, other);
      const after = costAt(one) + costAt(other);
      swap(one, other);
      return after - costs[tableOf(one)]! - costs[tableOf(other)]!;
    });
    const least = Math.min(...changes);
    const equals = others.filter((_, index) => changes[index] === least);
    swap(one, equals[below(equals.length)]!);
  }
  return best.tables;
}
