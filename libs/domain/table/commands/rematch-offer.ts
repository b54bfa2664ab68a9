import type { RematchDecline } from '../events';
import { memberIds, missingPlayerIds } from '../seats';
import type { Table } from '../table';
import type { Draft } from './draft';
import { closeTable } from './match';

export function hasDeclined({ rematchDeclines }: Table, playerId: string): boolean {
  return rematchDeclines.some((decline) => decline.playerId === playerId);
}

/** Asking for a rematch also takes back the player's own decline. */
export function offerRematch(draft: Draft, playerId: string, tableId: string): void {
  if (draft.table.rematchId !== tableId || hasDeclined(draft.table, playerId))
    draft.emit({ type: 'RematchOffered', playerId, tableId });
}

/** The offer closes when one player is left, who would otherwise wait for nobody. */
export function releaseKeptSeats(draft: Draft, declines: RematchDecline[]): void {
  for (const { playerId, cause } of declines) draft.emit({ type: 'RematchDeclined', playerId, cause });
  const members = memberIds(draft.table).length;
  if (members === 1 && missingPlayerIds(draft.table).length === 0) closeTable(draft, 'declined');
}
