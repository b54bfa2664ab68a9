// A viewer who is far behind catches up in pieces, each with the table as that piece leaves it.
import type { Position } from './cursor';
import type { Compress } from './packed-journal';
import { copyOf, type Milestone, type Table } from './table';
import { type TableView, viewTable } from './view';

/** Only public events count towards this limit, so that the end of a piece reveals no signal. */
export const EVENTS_PER_UPDATE = 250;
const EVENTS_PER_MILESTONE = 100;

/**
 * Call this after each commit, with the state before it. A milestone never lies inside a commit, so no viewer
 * sees half of one.
 */
export function withMilestone(table: Table, before: Table, compress: Compress): Table {
  const lastCount = table.milestone?.rest.journal.publicCount ?? 0;
  const isDue = table.journal.publicCount > lastCount + EVENTS_PER_MILESTONE;
  return isDue ? Object.assign(table, { milestone: milestoneOf(before, compress) }) : table;
}

function milestoneOf(table: Table, compress: Compress): Milestone {
  const { hand, standing, nextSeed } = table;
  return {
    rest: Object.assign(copyOf(table), { hand: null, standing: null, nextSeed: null }),
    readPacked: compress(JSON.stringify({ hand, standing, nextSeed })),
  };
}

/** Returns the newest state to which one update can take a viewer. */
export function nextStop(latest: Table, { publicCount }: Position): Table {
  let stop: Milestone | null = null;
  for (let state = latest; state.journal.publicCount > publicCount + EVENTS_PER_UPDATE; state = stop.rest) {
    if (state.milestone === null || state.milestone.rest.journal.publicCount <= publicCount) break;
    stop = state.milestone;
  }
  return stop ? Object.assign(copyOf(stop.rest), JSON.parse(stop.readPacked()) as Partial<Table>) : latest;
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
