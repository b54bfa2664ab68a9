import { arrange, type Seat } from './arrange';
import type { Meetings } from './draw';

const SEATS = 4;
/** A repeated partner, or a second turn at the table of two, is worse than any number of repeated opponents. */
const COST_OF_REPEATED_PARTNER = 100;
/** This exceeds all other costs, so that the house bots are spread over the tables. */
const COST_OF_TWO_BOTS = 100_000;
/** The three ways to make two pairs of four. Partners sit across from each other. */
const ORDERS = [
  [0, 1, 2, 3],
  [0, 2, 1, 3],
  [0, 1, 3, 2],
] as const;

/** A player who had no partner, at a table of two or beside a house bot, has had null for one. */
export interface History {
  partnered: Meetings;
  opposed: Meetings;
}

function costOfSeating([first, second, third = null, fourth = null]: Seat[], history: History): number {
  const repeats = (meetings: Meetings, one: Seat, other: Seat): number => {
    if (one !== null) return meetings(one, other) ** 2;
    return other === null ? COST_OF_TWO_BOTS : meetings(other, null) ** 2;
  };
  const opposing = (one: Seat, other: Seat): number =>
    one === null || other === null ? 0 : repeats(history.opposed, one, other);
  return (
    COST_OF_REPEATED_PARTNER *
      (repeats(history.partnered, first!, third) + repeats(history.partnered, second!, fourth)) +
    opposing(first!, second!) +
    opposing(first!, fourth) +
    opposing(third, second!) +
    opposing(third, fourth)
  );
}

function bestSeating(table: Seat[], history: History): { seats: Seat[]; cost: number } {
  const seatings =
    table.length < SEATS ? [table] : ORDERS.map((order) => order.map((seat) => table[seat] as Seat));
  return seatings
    .map((seats) => ({ seats, cost: costOfSeating(seats, history) }))
    .reduce((best, each) => (each.cost < best.cost ? each : best));
}

/** Draws new partners and opponents, and returns each table in the order of its seats. The last may be for two. */
export function drawTablesOfFour(seed: string, field: Seat[], history: History): Seat[][] {
  const costOf = (table: Seat[]): number =>
    bestSeating(table, history).cost +
    Math.max(0, table.filter((seat) => seat === null).length - 1) ** 2 * COST_OF_TWO_BOTS;
  return arrange(seed, field, SEATS, costOf).map((table) => bestSeating(table, history).seats);
}
