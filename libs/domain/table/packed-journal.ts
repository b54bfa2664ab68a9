// A node holds every event of every open table, but old ones are read only when a viewer catches up. As objects they
// would be most of the heap, so they are packed into text.
import type { TableEvent } from './events';
import { type Journal, record } from './journal';
import type { Table } from './table';

/** Stores a text in little space, and returns the function that reads it back. */
export type Compress = (text: string) => () => string;

/** A row has seats only if its event changed them. */
type Row = [event: TableEvent, at: number, seats?: Journal['seats']];

/** The oldest entry of a pack, without what it shares with other entries, and the later ones, newest first. */
type Pack = [base: Omit<Journal, 'seats' | 'privateCounts' | 'previous'>, rows: Row[]];

/** This is a function of its own, so that the closure holds none of the entries that were packed. */
function unpackerOf({ seats, privateCounts, previous }: Journal, read: () => string): () => Journal {
  return () => {
    const [{ event, at, publicCount, lastPublicAt }, rows] = JSON.parse(read()) as Pack;
    return rows.reduceRight<Journal>(
      (before, [event, at, seats = before.seats]) => record(before, event, at, seats),
      { event, at, seats, publicCount, lastPublicAt, privateCounts, previous },
    );
  };
}

/** Packs the entries before this one, back to the last that is packed already. */
function packBefore(entry: Journal, compress: Compress): void {
  let base = entry.previous;
  if (base === null || typeof base === 'function') return;
  const rows: Row[] = [];
  for (; base.previous !== null && typeof base.previous !== 'function'; base = base.previous) {
    const { event, at, seats } = base;
    rows.push(seats === base.previous.seats ? [event, at] : [event, at, seats]);
  }
  if (rows.length === 0) return;
  const { event, at, publicCount, lastPublicAt } = base;
  const pack: Pack = [{ event, at, publicCount, lastPublicAt }, rows];
  entry.previous = unpackerOf(base, compress(JSON.stringify(pack)));
}

/**
 * Call this after each commit, with the state before it. It packs a hand when the next is dealt. A pack also ends at
 * each milestone, which bounds its size, and keeps the milestone from holding on to the entries.
 */
export function packJournal(table: Table, before: Table, compress: Compress): void {
  // A tournament's table reads its whole journal for the report of each hand.
  if (table.tournament) return;
  if (before.milestone && table.milestone !== before.milestone)
    packBefore(before.milestone.rest.journal, compress);
  if (before.hand === null || table.hand?.id === before.hand.id) return;
  if (table.milestone) packBefore(table.milestone.rest.journal, compress);
  packBefore(before.journal, compress);
}
