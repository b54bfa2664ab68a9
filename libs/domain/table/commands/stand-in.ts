// Without a clock, only the other players can end the wait for somebody who is gone.
import { Refusal } from '@gaigel/refusal';
import { mayFind, noSuchTable, notSeated } from '../access';
import type { TableEvent } from '../events';
import { playerIdOf } from '../occupant';
import { awaitedSeat, seatOf } from '../seats';
import type { Table } from '../table';
import { type CommandContext, Draft } from './draft';
import { takeSeatBack } from './playing';

/** Presence is not in the log, so the caller supplies it. */
export interface PresenceLookup {
  standInAfterMs: number;
  /** Returns null while the player is connected. */
  disconnectedForMs(playerId: string): number | null;
}

/**
 * Returns the disconnected player whom a table without a clock waits for, and the time until they are
 * overdue. The table must have been idle for as long, so that a program which plays without a subscription
 * has time to move.
 */
export function awaitedAbsentee(
  table: Table,
  now: number,
  presence: PresenceLookup,
): { seat: number; overdueInMs: number } | null {
  const seat = table.settings.clockSeconds === null ? awaitedSeat(table) : null;
  if (seat === null || table.away.includes(seat)) return null;
  const playerId = playerIdOf(table.seats[seat]);
  const disconnectedMs = playerId === null ? null : presence.disconnectedForMs(playerId);
  if (disconnectedMs === null) return null;
  const waitedMs = Math.min(disconnectedMs, now - table.journal.lastPublicAt);
  return { seat, overdueInMs: Math.max(presence.standInAfterMs - waitedMs, 0) };
}

export function callStandIn(
  table: Table,
  { playerId, seat }: { playerId: string; seat: number },
  presence: PresenceLookup,
  context: CommandContext,
): TableEvent[] | Refusal {
  if (!mayFind(table, { playerId })) return noSuchTable();
  const calledBy = seatOf(table.seats, playerId);
  if (calledBy === null) return notSeated();
  if (table.away.includes(seat)) return [];
  const absentee = awaitedAbsentee(table, context.now, presence);
  if (seat === calledBy || absentee?.seat !== seat || absentee.overdueInMs > 0) {
    return new Refusal(
      'WRONG_PHASE',
      `A stand-in can be called once a table without a clock has waited ${presence.standInAfterMs / 1000} seconds for another player who is disconnected.`,
      { reason: 'NOT_OVERDUE' },
    );
  }
  const draft = new Draft(table, context);
  // The caller is evidently back, and a table at which everybody is away would deal no further hand.
  takeSeatBack(draft, calledBy);
  draft.emit({ type: 'StandInTookOver', seat, calledBy });
  return draft.finish();
}
