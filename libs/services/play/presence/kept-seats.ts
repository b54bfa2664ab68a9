import { Refusal } from '@gaigel/refusal';
import { ActionScheduler, type LiveNode } from '@gaigel/streams';
import { missingPlayerIds, passOnDeclines, type Table } from '@gaigel/table';
import type { TableCommands } from '../tables/table-commands';
import { contextAt, tableKind } from '../tables/table-kind';
import type { Presence } from './presence';

/** A player counts as gone after this long, which allows for a reload or a tunnel. */
const GONE_AFTER_MS = 30_000;

/** A refusal is expected if the last player has accepted meanwhile, or another node was quicker. */
function ignoreRefusal(error: unknown): void {
  if (!(error instanceof Refusal) || error.code === 'UNAVAILABLE') throw error;
}

/** A player who has closed the app can neither decline a rematch nor withdraw from it, so this does it for them. */
export function scheduleKeptSeatRelease(
  node: LiveNode,
  commands: TableCommands,
  presence: Presence,
  goneAfterMs = GONE_AFTER_MS,
): ActionScheduler<Table> {
  function isGone({ id, rematchOfId }: Table, playerId: string): boolean {
    const tableIds = [id, rematchOfId!];
    // A program that only polls was never connected, so its silence says nothing.
    if (tableIds.every((tableId) => presence.disconnectedForMs(tableId, playerId) === Infinity)) return false;
    const { caughtUpSince } = node.readiness;
    return tableIds.every(
      (tableId) => (presence.absentForMs(tableId, playerId, caughtUpSince) ?? 0) >= goneAfterMs,
    );
  }

  return new ActionScheduler(node, tableKind, (stream, offer) => {
    const missingIds = missingPlayerIds(offer);
    if (offer.closed || offer.rematchOfId === null || missingIds.length === 0) return null;
    return {
      // From this time on, the scheduler calls `perform` again every second.
      dueAt: offer.createdAt + goneAfterMs,
      async perform() {
        const asker = offer.seats.find((seat) => seat?.kind === 'player' && isGone(offer, seat.playerId));
        if (asker?.kind === 'player') {
          await commands
            .execute({ actor: asker, key: null }, offer.id, { type: 'declineRematch' })
            .catch(ignoreRefusal);
          return;
        }
        const declines = missingIds
          .filter((playerId) => isGone(offer, playerId))
          .map((playerId) => ({ playerId, cause: 'left' as const }));
        if (declines.length === 0) return;
        await node.executor.executeOnce(tableKind, {
          stream,
          decide: (current, now) => (current ? passOnDeclines(current, declines, contextAt(now)) : []),
        });
      },
    };
  });
}
