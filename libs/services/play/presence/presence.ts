import { EventEmitter } from 'node:events';
import type { Broadcast } from '@gaigel/event-log';
import { PresenceRegistry } from '@gaigel/lobby';
import type { Feed } from '@gaigel/streams';
import { missingPlayerIds, seatedPlayerIds, type Table } from '@gaigel/table';
import type { TableDirectory } from '../tables/table-directory';
import { HEARTBEAT_MS, Heartbeats } from './heartbeats';

/** A node's report stays valid through two lost beats. */
export const PRESENCE_LEASE_MS = 3 * HEARTBEAT_MS + 1000;
const SWEEP_MS = 1000;
const THIS_NODE = '';

/** A table's open feeds at this node. */
interface Feeds {
  /** The number of feeds by player. Onlookers are counted too, since they may still sit down. */
  counts: Map<string, number>;
  /** The seats that the counts were last compared with. */
  seats?: Table['seats'];
}

/** Tracks which players follow their table, at this node or any other. It does not check who may know that. */
export class Presence {
  private readonly registry = new PresenceRegistry();
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly feeds = new Map<string, Feeds>();
  /** For each table, the players connected to this node who have a seat or a kept seat. */
  private readonly own = new Map<string, string[]>();
  /** When each player was last seen at each table, by `performance.now`. It is Infinity while they are connected. */
  private readonly lastSeen = new Map<string, Map<string, number>>();
  private readonly heartbeats: Heartbeats | null;
  private readonly sweeping: NodeJS.Timeout | undefined;
  private readonly stopObserving: () => void;

  /** Without a broadcast, this node is the only one. */
  constructor(
    private readonly directory: TableDirectory,
    broadcast: Broadcast | null,
  ) {
    this.stopObserving = directory.onChangeBesidesPlay((tableId, table) => {
      const feeds = this.feeds.get(tableId);
      if (feeds && feeds.seats !== table?.seats) this.review(tableId);
      if (table === null) this.lastSeen.delete(tableId);
    });
    this.heartbeats =
      broadcast &&
      new Heartbeats(broadcast, {
        own: this.own,
        hear: (nodeId, [tableId, playerIds]) => {
          const until = performance.now() + PRESENCE_LEASE_MS;
          if (this.registry.note(tableId, nodeId, playerIds, until)) this.announce(tableId);
        },
      });
    if (broadcast) this.sweeping = setInterval(() => this.sweep(), SWEEP_MS).unref();
  }

  isConnected(tableId: string, playerId: string): boolean {
    return this.registry.has(tableId, playerId);
  }

  /** Returns null while the player is connected, and Infinity if this node has never known them to be. */
  disconnectedForMs(tableId: string, playerId: string): number | null {
    if (this.isConnected(tableId, playerId)) return null;
    return performance.now() - (this.lastSeen.get(tableId)?.get(playerId) ?? -Infinity);
  }

  /**
   * As `disconnectedForMs`, but only the time since `caughtUpSince` counts, so that the server's own outage
   * is held against nobody.
   */
  absentForMs(tableId: string, playerId: string, caughtUpSince: number): number | null {
    const disconnectedMs = this.disconnectedForMs(tableId, playerId);
    const servingMs = Math.max(performance.now() - caughtUpSince, 0);
    return disconnectedMs === null ? null : Math.min(disconnectedMs, servingMs);
  }

  onChange(tableId: string, listener: () => void): () => void {
    this.changes.on(`at ${tableId}`, listener);
    return () => this.changes.off(`at ${tableId}`, listener);
  }

  /** Returns the same feed, and counts its reader as connected to the table until the feed ends in any way. */
  attend<Item extends object>(tableId: string, playerId: string | null, feed: Feed<Item>): Feed<Item> {
    return playerId === null ? feed : feed.onEnd(this.enter(tableId, playerId));
  }

  /** The player counts as connected to the table until the returned function is called. */
  enter(tableId: string, playerId: string): () => void {
    this.count(tableId, playerId, 1);
    return () => this.count(tableId, playerId, -1);
  }

  /** Tells the other nodes that everybody here has gone. */
  async stop(): Promise<void> {
    this.stopObserving();
    clearInterval(this.sweeping);
    this.feeds.clear();
    for (const tableId of [...this.own.keys()]) this.review(tableId);
    await this.heartbeats?.stop();
  }

  private count(tableId: string, playerId: string, change: 1 | -1): void {
    const counts = this.feeds.get(tableId)?.counts ?? new Map<string, number>();
    const count = (counts.get(playerId) ?? 0) + change;
    if (count > 0) counts.set(playerId, count);
    else counts.delete(playerId);
    if (counts.size > 0) this.feeds.set(tableId, { counts });
    else this.feeds.delete(tableId);
    this.review(tableId);
  }

  private review(tableId: string): void {
    const feeds = this.feeds.get(tableId);
    const table = feeds && this.directory.getIfReadable(tableId);
    if (feeds) feeds.seats = table?.seats;
    const playerIds = table
      ? [...seatedPlayerIds(table), ...missingPlayerIds(table)].filter((playerId) =>
          feeds.counts.has(playerId),
        )
      : [];
    if (!this.registry.note(tableId, THIS_NODE, playerIds, Infinity)) return;
    if (playerIds.length > 0) this.own.set(tableId, playerIds);
    else this.own.delete(tableId);
    this.heartbeats?.tell(tableId);
    this.announce(tableId);
  }

  private sweep(): void {
    for (const tableId of this.registry.expire(performance.now())) this.announce(tableId);
  }

  private noteWhoIsSeen(tableId: string): void {
    if (this.directory.getIfReadable(tableId) === null) return;
    const lastSeen = this.lastSeen.get(tableId) ?? new Map<string, number>();
    for (const [playerId, at] of lastSeen) lastSeen.set(playerId, Math.min(at, performance.now()));
    for (const playerId of this.registry.playerIdsAt(tableId)) lastSeen.set(playerId, Infinity);
    this.lastSeen.set(tableId, lastSeen);
  }

  private announce(tableId: string): void {
    this.noteWhoIsSeen(tableId);
    this.changes.emit(`at ${tableId}`);
  }
}
