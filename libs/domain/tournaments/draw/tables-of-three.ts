import { arrange, type Seat, withBots } from './arrange';
import type { Meetings } from './draw';

const SEATS = 3;
/** This exceeds the cost of any repeated meetings, so that nobody is left alone with two bots. */
const COST_OF_TWO_BOTS = 1000;

function costOfTable(table: Seat[], meetings: Meetings): number {
  const costOfPair = (one: Seat, other: Seat): number => {
    if (one !== null) return meetings(one, other) ** 2;
    return other === null ? COST_OF_TWO_BOTS : meetings(other, null) ** 2;
  };
  const [first, second, third] = table as [Seat, Seat, Seat];
  return costOfPair(first, second) + costOfPair(first, third) + costOfPair(second, third);
}

export function drawTablesOfThree(seed: string, entries: number[], meetings: Meetings): Seat[][] {
  return arrange(seed, withBots(entries, SEATS), SEATS, (table) => costOfTable(table, meetings));
}
