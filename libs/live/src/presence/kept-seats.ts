import { missingPlayerIds, passOnDeclines, type Table } from '@gaigel/table';
import { DutyScheduler } from '../duty-scheduler';
import type { LiveNode } from '../live-node';
import { circumstancesAt, tableKind } from '../tables/table-kind';
import type { Presence } from './presence';

/** Long enough for a reload or a tunnel. */
const GONE_AFTER_MS = 30_000;

/** Frees a seat that a rematch keeps for a player who has closed the app, and so cannot decline. */
export function freeSeatsOfTheGone(
  node: LiveNode,
  presence: Presence,
  goneAfterMs = GONE_AFTER_MS,
): DutyScheduler<Table> {
  function isGone({ id, rematchOfId }: Table, playerId: string): boolean {
    const disconnectedMs = Math.min(
      ...[id, rematchOfId!].map((tableId) => presence.disconnectedForMs(tableId, playerId) ?? 0),
    );
    // A program that polls was never connected, and the server's own outage counts against nobody.
    const awakeMs = performance.now() - node.pulse.awakeSince;
    return disconnectedMs !== Infinity && Math.min(disconnectedMs, awakeMs) >= goneAfterMs;
  }

  return new DutyScheduler(node, tableKind, (stream, offer) => {
    const missingIds = missingPlayerIds(offer);
    if (offer.closed || offer.rematchOfId === null || missingIds.length === 0) return null;
    return {
      // From then on, the scheduler asks again every second.
      dueAt: offer.createdAt + goneAfterMs,
      async perform() {
        const declines = missingIds
          .filter((playerId) => isGone(offer, playerId))
          .map((playerId) => ({ playerId, cause: 'left' as const }));
        if (declines.length === 0) return;
        await node.executor.executeOnce(tableKind, {
          stream,
          decide: (current, now) => (current ? passOnDeclines(current, declines, circumstancesAt(now)) : []),
        });
      },
    };
  });
}
