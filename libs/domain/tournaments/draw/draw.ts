import { seededShuffle } from '@gaigel/fair-deal';
import type { Bracket } from '../play-off';

export interface Draw {
  /** The entries by table and side, or at a table of four entries by seat. Null stands for house bots. */
  tables: (number | null)[][];
  byes: number[];
  bracket?: Bracket;
}

/** How often an entry has sat with another, or with house bots. */
export type Meetings = (entry: number, other: number | null) => number;

/** Seats each group at a table. An entry that is alone in its group goes on without playing. */
export function seatGroups(groups: number[][]): Draw {
  return {
    tables: groups.filter(({ length }) => length > 1),
    byes: groups.filter(({ length }) => length === 1).flat(),
  };
}

/** Splits tied entries into as few groups as possible, of sizes as equal as possible. */
export function groupsOfTied(seed: string, tied: number[], entriesPerTable: number): number[][] {
  const shuffled = seededShuffle(tied, seed, 'deciding');
  const count = Math.ceil(shuffled.length / entriesPerTable);
  return Array.from({ length: count }, (_, table) => shuffled.filter((_, place) => place % count === table));
}
