import type { Commit } from '@gaigel/event-log';
import { type HandImported, importIdOf, timesOf } from '@gaigel/imports';
import { moveBehind } from '@gaigel/rules';
import type { ArchivedHand, FinishedHand, TimedEvent } from '../common/finished-hand';
import type { ImportLedger } from '../imports/ledger';
import type { LogPlace } from '../common/read-model';
import { outlineOf } from './hand-outline';

/**
 * Enters a commit's import in the ledger. It returns null if the commit imports no hand, or one that is not to be
 * archived.
 */
export function foldImport(commit: Commit, place: LogPlace, ledger: ImportLedger): FinishedHand | null {
  const id = importIdOf(commit.stream);
  if (id === null) return null;
  const imported = commit.events[0] as HandImported;
  const events = timedEventsOf(imported, commit.at);
  const hand: ArchivedHand = {
    id,
    imported: true,
    tableId: null,
    matchId: null,
    tournamentId: null,
    handNumber: 1,
    standing: null,
    proof: imported.details?.proof ?? null,
    visibility: 'public',
    occupants: [],
    ...outlineOf(events[0], events.at(-1)),
  };
  if (!ledger.enter(hand, place, imported)) return null;
  return { hand: { ...hand, occupants: ledger.occupantsOf(hand) }, events };
}

/** Gives the imported events their times. An event that follows from a move has the time of that move. */
function timedEventsOf({ events, details = {} }: HandImported, importedAt: string): TimedEvent[] {
  const { start, end } = timesOf(details, Date.parse(importedAt));
  let move = -1;
  return events.map((event): TimedEvent => {
    const isMove = Boolean(moveBehind(event));
    if (isMove) move++;
    const at = event.type === 'HandEnded' ? end : start + (details.moveTimes?.[move] ?? 0);
    const isStandIn = isMove && details.standInMoves?.includes(move);
    return { at: new Date(at).toISOString(), event: isStandIn ? { ...event, standIn: true } : event };
  });
}
