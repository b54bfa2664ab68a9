import { seededDraws, seededShuffle } from '@gaigel/fair-deal';
import type { Draw, Meetings } from './draw';

const SEATS = 3;
const MAX_SWAPS = 500;
/** This exceeds the cost of any repeated meetings, so that nobody is left alone with two bots. */
const COST_OF_TWO_BOTS = 1000;

type Seat = number | null;

function costOfTable(table: Seat[], meetings: Meetings): number {
  const costOfPair = (one: Seat, other: Seat): number => {
    if (one !== null) return meetings(one, other) ** 2;
    return other === null ? COST_OF_TWO_BOTS : meetings(other, null) ** 2;
  };
  const [first, second, third] = table as [Seat, Seat, Seat];
  return costOfPair(first, second) + costOfPair(first, third) + costOfPair(second, third);
}

/**
 * Shuffles the entries into tables, and then reduces repeated meetings. A seat at a table with a repeat is
 * swapped with whichever other seat does the most good or, to get out of dead ends, the least harm.
 */
export function drawTablesOfThree(seed: string, entries: number[], meetings: Meetings): Draw {
  const bots = new Array<Seat>((SEATS - (entries.length % SEATS)) % SEATS).fill(null);
  const seats = seededShuffle<Seat>([...entries, ...bots], seed, 'tables');
  const below = seededDraws(seed, 'swaps');
  const tableOf = (place: number): number => Math.floor(place / SEATS);
  const seatsAt = (table: number): Seat[] => seats.slice(table * SEATS, (table + 1) * SEATS);
  const costAt = (place: number): number => costOfTable(seatsAt(tableOf(place)), meetings);
  const swap = (one: number, other: number): void => {
    [seats[one], seats[other]] = [seats[other]!, seats[one]!];
  };
  const changeBySwap = (one: number, other: number): number => {
    const before = costAt(one) + costAt(other);
    swap(one, other);
    const after = costAt(one) + costAt(other);
    swap(one, other);
    return after - before;
  };

  const places = [...seats.keys()];
  let best = { cost: Infinity, tables: [] as Seat[][] };
  for (let swaps = 0; swaps <= MAX_SWAPS; swaps++) {
    const tables = places.slice(0, seats.length / SEATS).map(seatsAt);
    const cost = tables.reduce((total, table) => total + costOfTable(table, meetings), 0);
    if (cost < best.cost) best = { cost, tables };
    if (cost === 0 || tables.length === 1) break;

    const troubled = places.filter((place) => costAt(place) > 0);
    const one = troubled[below(troubled.length)]!;
    const others = places.filter((place) => tableOf(place) !== tableOf(one));
    const changes = others.map((other) => changeBySwap(one, other));
    const least = Math.min(...changes);
    const equals = others.filter((_, index) => changes[index] === least);
    swap(one, equals[below(equals.length)]!);
  }
  return { tables: best.tables, bye: null };
}
