/** Entries by table and side. Null stands for house bots. */
export interface Draw {
  tables: (number | null)[][];
  bye: number | null;
}

/** How often an entry has sat with another, or with house bots. */
export type Meetings = (entry: number, other: number | null) => number;
