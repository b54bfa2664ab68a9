import {
  type Abort,
  type AbortsCounted,
  type Cooldown,
  cooldownOf,
  countAbort,
  playersToCoolDown,
} from '@gaigel/lobby';
import { ActionScheduler, type LiveNode, type PendingAction, type StreamKind } from '@gaigel/streams';
import { previousOf, type Table, tableIdOf } from '@gaigel/table';
import type { TableDirectory } from '../tables/table-directory';
import { tableKind } from '../tables/table-kind';

export const abortsKind: StreamKind<Abort[], AbortsCounted> = {
  prefix: 'aborts-',
  evolve: (_, { events }) => events.at(-1)!.aborts,
  restatesStream: () => true,
};

/** Copies each abort from its table, which is soon forgotten, to a stream of the player who caused it. */
export class AbortLog {
  /**
   * The aborts at the tables that this node holds. They count at once, so a player cannot join a queue before
   * the copy is made.
   */
  private readonly atTables = new Map<string, { abort: Abort; playerIds: string[] }>();
  private readonly listeners = new Set<(playerId: string) => void>();
  private readonly stopObserving: () => void;
  private readonly scheduler: ActionScheduler<Table>;

  constructor(
    private readonly node: LiveNode,
    directory: TableDirectory,
  ) {
    for (const table of directory.all()) this.note(table.id, table);
    this.stopObserving = directory.onChangeBesidesPlay((tableId, table) => this.note(tableId, table));
    this.scheduler = new ActionScheduler(node, tableKind, (stream) => this.actionAt(tableIdOf(stream)!));
  }

  cooldownOf(playerId: string): Cooldown | null {
    const aborts = [...this.countedFor(playerId)];
    for (const { abort, playerIds } of this.atTables.values()) {
      if (playerIds.includes(playerId)) aborts.push(abort);
    }
    return cooldownOf(aborts, this.timeFor(playerId));
  }

  onAbort(listener: (playerId: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  stop(): void {
    this.stopObserving();
    this.scheduler.stop();
  }

  private note(tableId: string, table: Table | null): void {
    if (table === null) this.atTables.delete(tableId);
    if (table === null || this.atTables.has(tableId)) return;
    const playerIds = playersToCoolDown(table);
    if (playerIds.length === 0) return;
    this.atTables.set(tableId, { abort: { tableId, at: endOf(table) }, playerIds });
    for (const listener of this.listeners) playerIds.forEach((playerId) => listener(playerId));
  }

  private actionAt(tableId: string): PendingAction | null {
    const noted = this.atTables.get(tableId);
    if (!noted) return null;
    const { abort, playerIds } = noted;
    const isUncounted = (playerId: string): boolean =>
      countAbort(this.countedFor(playerId), abort, this.timeFor(playerId)).length > 0;
    const uncounted = playerIds.filter(isUncounted);
    if (uncounted.length === 0) return null;
    return {
      dueAt: 0,
      perform: async () => {
        for (const playerId of uncounted) {
          await this.node.execute(abortsKind, {
            stream: abortsKind.prefix + playerId,
            decide: (counted, now) => countAbort(counted ?? [], abort, now),
          });
        }
      },
    };
  }

  private countedFor(playerId: string): Abort[] {
    return this.node.streams.readableStateOf(abortsKind, abortsKind.prefix + playerId) ?? [];
  }

  private timeFor(playerId: string): number {
    return this.node.streams.timeOf(abortsKind.prefix + playerId);
  }
}

function endOf({ journal }: Table): number {
  let entry = journal;
  while (entry.event.type !== 'MatchEnded') entry = previousOf(entry)!;
  return entry.at;
}
