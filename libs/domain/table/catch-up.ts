// A viewer who is far behind catches up in pieces, each with the table as that piece leaves it.
import type { Position } from './cursor';
import { copyOf, type Table } from './table';
import { type TableView, viewTable } from './view';

/** Only public events count towards this limit, so that the end of a piece reveals no signal. */
export const EVENTS_PER_UPDATE = 250;
const EVENTS_PER_MILESTONE = 100;

/**
 * Call this after each commit, with the state before it. A milestone never lies inside a commit, so no viewer
 * sees half of one.
 */
export function withMilestone(table: Table, before: Table): Table {
  const lastCount = table.milestone?.journal.publicCount ?? 0;
  const isDue = table.journal.publicCount > lastCount + EVENTS_PER_MILESTONE;
  // The milestone is a copy, since whatever is cached for a state lives as long as that very object.
  return isDue ? Object.assign(table, { milestone: copyOf(before) }) : table;
}

/** Returns the newest state to which one update can take a viewer. */
export function nextStop(latest: Table, { publicCount }: Position): Table {
  let stop = latest;
  while (stop.journal.publicCount > publicCount + EVENTS_PER_UPDATE) {
    if (stop.milestone === null || stop.milestone.journal.publicCount <= publicCount) break;
    stop = stop.milestone;
  }
  return stop;
}

function hidesOldTricks({ settings, phase }: Table): boolean {
  return !settings.showPoints && phase === 'playing';
}

/**
 * Views an earlier state. The view offers no move, and hides those tricks of the running hand that may no
 * longer be looked at.
 */
export function viewEarlier(earlier: Table, latest: Table, viewerId: string | null): TableView {
  const view: TableView = { ...viewTable(earlier, viewerId), awaitedSeat: null, deadline: null };
  if (view.hand === null) return view;
  const hand = { ...view.hand, turn: null, legalMoves: [], refusedCards: [] };
  if (hidesOldTricks(latest) && hand.id === latest.hand?.id) {
    hand.lastTrick = null;
    hand.trick = hand.trick.map((play) => ({ ...play, card: null }));
  }
  return { ...view, hand };
}
