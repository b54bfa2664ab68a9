import { Refusal } from '@gaigel/refusal';
import type { EventCounts } from './journal';

/** A place in one viewer's history of a table. It counts only what that viewer may see. */
export interface Position {
  publicCount: number;
  privateCount: number;
}

const TAG_LENGTH = 4;

export function positionOf(entry: EventCounts, viewerId: string | null): Position {
  return {
    publicCount: entry.publicCount,
    privateCount: viewerId === null ? 0 : (entry.privateCounts.get(viewerId) ?? 0),
  };
}

export function isAhead(position: Position, of: Position): boolean {
  return position.publicCount > of.publicCount || position.privateCount > of.privateCount;
}

/** A cursor includes the end of the table's id, so that one which is sent to another table is caught. */
export function printCursor(tableId: string, { publicCount, privateCount }: Position): string {
  return `${tableId.slice(-TAG_LENGTH)}.${publicCount}.${privateCount}`;
}

export function parseCursor(tableId: string, cursor: string): Position | Refusal {
  const [, tag, publicCount, privateCount] = /^([^.]+)\.(\d{1,9})\.(\d{1,9})$/.exec(cursor) ?? [];
  if (tag !== tableId.slice(-TAG_LENGTH)) return foreignCursor();
  return { publicCount: Number(publicCount), privateCount: Number(privateCount) };
}

export function foreignCursor(): Refusal {
  return new Refusal(
    'INVALID_CURSOR',
    'This cursor was not issued to you at this table. Read the table again.',
  );
}
