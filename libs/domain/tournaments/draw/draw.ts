import { seededShuffle } from '@gaigel/fair-deal';

/** The entries of a round, by table and side. Null stands for house bots. */
export interface Draw {
  tables: (number | null)[][];
  bye: number | null;
}

/** How often an entry has sat with another, or with house bots. */
export type Meetings = (entry: number, other: number | null) => number;

/**
 * Draws as few tables as possible, of sizes as equal as possible. No bot sits in, so an odd pair goes on
 * without playing.
 */
export function drawDecidingTables(seed: string, contenders: number[], entriesPerTable: number): Draw {
  const shuffled = seededShuffle(contenders, seed, 'deciding');
  const count = Math.ceil(shuffled.length / entriesPerTable);
  const groups = Array.from({ length: count }, (_, table) =>
    shuffled.filter((_, place) => place % count === table),
  );
  return {
    tables: groups.filter(({ length }) => length > 1),
    bye: groups.find(({ length }) => length === 1)?.[0] ?? null,
  };
}
