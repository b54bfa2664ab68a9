import type { LiveNode } from '@gaigel/streams';

/** For a read across tables, after a change at any node. With the log away, what this node holds must do. */
export async function catchUpIfPossible(node: LiveNode): Promise<void> {
  node.requireCaughtUp();
  if (node.isReady) await node.follower.catchUp().catch(() => undefined);
}
