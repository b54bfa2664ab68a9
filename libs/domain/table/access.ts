import { Refusal } from '@gaigel/refusal';
import { memberIds, seatOf } from './seats';
import type { Table } from './table';

export interface Visitor {
  playerId: string | null;
  inviteCode?: string | null;
}

/** A private table is refused in the same words as a missing one, so that its id alone reveals nothing. */
export function noSuchTable(): Refusal {
  return new Refusal('NOT_FOUND', 'There is no such table. A private table needs its invite code.');
}

export function notSeated(): Refusal {
  return new Refusal('NOT_SEATED', 'You have no seat at this table.');
}

export function tableStarted(): Refusal {
  return new Refusal('WRONG_PHASE', 'This table has already started.', { reason: 'TABLE_STARTED' });
}

export function isMember(table: Table, playerId: string | null): boolean {
  return playerId !== null && (table.hostId === playerId || seatOf(table.seats, playerId) !== null);
}

/** Whether the visitor may know that the table exists. */
export function mayFind(table: Table, { playerId, inviteCode }: Visitor): boolean {
  if (table.settings.visibility === 'public' || isMember(table, playerId)) return true;
  if (inviteCode === table.inviteCode) return true;
  if (playerId === null || table.removedIds.includes(playerId)) return false;
  return (
    table.reservations.includes(playerId) || table.rematchDeclines.some((each) => each.playerId === playerId)
  );
}

/** Returns the reason why the visitor may not look at the table now, if there is one. */
export function viewRefusal(table: Table, visitor: Visitor): Refusal | undefined {
  if (!mayFind(table, visitor)) return noSuchTable();
  if (table.matchId === null || table.settings.onlookers || isMember(table, visitor.playerId))
    return undefined;
  return new Refusal('FORBIDDEN', 'This table has started and allows no onlookers.', {
    reason: 'NO_ONLOOKERS',
  });
}

/** Blocks are not in the log, so the caller looks them up and supplies the answers. */
export type HasBlocked = (blockerId: string, blockedId: string) => boolean;

/**
 * Returns the players whose blocks decide whether this one may sit down. There are none for a member who only
 * changes seats.
 */
export function playersMetByJoining(table: Table, playerId: string): string[] {
  return table.phase !== 'seating' || isMember(table, playerId) ? [] : memberIds(table);
}
