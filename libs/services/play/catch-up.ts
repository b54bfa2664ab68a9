import type { LiveNode } from '@gaigel/streams';

/**
 * Catches up before a read across tables, so that it shows a change made at any node. If the log is
 * unavailable, the read uses what this node holds.
 */
export async function catchUpIfPossible(node: LiveNode): Promise<void> {
  node.requireCaughtUp();
  if (node.isReady) await node.follower.catchUp().catch(() => undefined);
}
