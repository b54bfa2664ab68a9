import type { Refusal } from '@gaigel/refusal';
import { outdatedAgreementOf } from './consent';
import { foreignCursor, isAhead, type Position, positionOf, printCursor } from './cursor';
import { type Journal, previousOf } from './journal';
import { seatOf } from './seats';
import { audienceOf, type PlayedTricks, seeEvent, type SeenEvent } from './seen-events';
import type { Table } from './table';

export type DatedEvent = SeenEvent & { cursor: string; at: Date };

export function isFor({ event, seats }: Journal, viewerId: string | null): boolean {
  const audience = audienceOf(event, seats);
  return audience === null || (viewerId !== null && audience.includes(viewerId));
}

function tricksBefore(end: Journal): PlayedTricks {
  const tricks: PlayedTricks = { trickCards: [], trickWinners: [] };
  for (
    let entry: Journal | null = end;
    entry && entry.event.type !== 'CardsDealt';
    entry = previousOf(entry)
  ) {
    if (entry.event.type !== 'TrickTaken') continue;
    tricks.trickCards.unshift(entry.event.plays.map(({ card }) => card));
    tricks.trickWinners.unshift(entry.event.seat);
  }
  return tricks;
}

export function seeEntry(table: Table, entry: Journal, viewerId: string | null): DatedEvent {
  const seen = seeEvent(entry.event, seatOf(entry.seats, viewerId) ?? 'onlooker', table.settings.showPoints);
  if (seen.type === 'HandEnded') Object.assign(seen, tricksBefore(entry));
  return Object.assign(seen, {
    cursor: printCursor(table.id, positionOf(entry, viewerId)),
    at: new Date(entry.at),
  });
}

/** Returns what the viewer may see of the events after the position, oldest first. */
export function eventsAfter(table: Table, viewerId: string | null, after: Position): DatedEvent[] | Refusal {
  const events: DatedEvent[] = [];
  let entry: Journal | null = table.journal;
  for (; entry !== null && isAhead(positionOf(entry, viewerId), after); entry = previousOf(entry)) {
    if (isFor(entry, viewerId)) events.push(seeEntry(table, entry, viewerId));
  }
  const reached = entry === null ? { publicCount: 0, privateCount: 0 } : positionOf(entry, viewerId);
  return isAhead(after, reached) ? foreignCursor() : events.reverse();
}

/** Whether the viewer sees the table, and all since the position, exactly as somebody without a token does. */
export function isStranger(table: Table, viewerId: string | null, since: Position): boolean {
  if (viewerId === null) return true;
  if (outdatedAgreementOf(table, viewerId)) return false;
  for (let entry: Journal | null = table.journal; entry !== null; entry = previousOf(entry)) {
    if (seatOf(entry.seats, viewerId) !== null) return false;
    if (entry.publicCount <= since.publicCount) break;
  }
  const { hostId, journal, nextSeed } = table;
  return (
    viewerId !== hostId && !journal.privateCounts.has(viewerId) && !(viewerId in (nextSeed?.salts ?? {}))
  );
}
