import { isMember } from './access';
import { memberIds } from './seats';
import type { Table } from './table';

/** Blocks are not in the log, so the caller looks them up and supplies the answers. */
export type HasBlocked = (blockerId: string, blockedId: string) => boolean;

/** The players whose blocks decide whether this one may sit down. Whoever is at the table already may change seats. */
export function playersMetByJoining(table: Table, playerId: string): string[] {
  return table.phase !== 'seating' || isMember(table, playerId) ? [] : memberIds(table);
}
