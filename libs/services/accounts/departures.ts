import { setImmediate as giveWay } from 'node:timers/promises';
import { contextAt, type TableDirectory, tableKind } from '@gaigel/play';
import { Refusal } from '@gaigel/refusal';
import { type LiveNode } from '@gaigel/streams';
import {
  decideTable,
  memberIds,
  missingPlayerIds,
  type Table,
  type TableCommand,
  tableStream,
} from '@gaigel/table';
import type { AccessLog } from './access-log';

const TABLES_PER_SLICE = 200;

/**
 * Makes banned and erased players leave their tables. It acts on what the log holds rather than on a request,
 * so it also covers a crash, a ban while no server ran, and a player who sat down at the same moment.
 */
export class Departures {
  private readonly busyTableIds = new Set<string>();
  private readonly stopListening: (() => void)[];
  private isScanning = false;
  private isScanDue = false;

  constructor(
    private readonly node: LiveNode,
    private readonly directory: TableDirectory,
    private readonly accessLog: AccessLog,
  ) {
    node.readiness.on('caughtUp', this.lookAtAll);
    this.stopListening = [
      () => node.readiness.off('caughtUp', this.lookAtAll),
      directory.onChangeBesidesPlay((_id, table) => this.lookAt(table)),
      accessLog.onChange((playerId) => {
        if (this.isGone(playerId)) this.lookAtAll();
      }),
    ];
    this.lookAtAll();
  }

  stop(): void {
    for (const stop of this.stopListening) stop();
  }

  private readonly lookAtAll = (): void => {
    this.isScanDue = true;
    if (!this.isScanning) void this.scan();
  };

  /** Scans the tables in slices, and once for many erasures together, so that no move waits for it. */
  private async scan(): Promise<void> {
    this.isScanning = true;
    while (this.isScanDue) {
      this.isScanDue = false;
      let count = 0;
      for (const [, table] of this.node.streams.statesOf(tableKind)) {
        this.lookAt(table);
        if (++count % TABLES_PER_SLICE === 0) await giveWay();
      }
    }
    this.isScanning = false;
  }

  private lookAt(table: Table | null): void {
    if (table === null || !this.node.isReady || this.busyTableIds.has(table.id)) return;
    if (this.nextStep(table)) void this.clear(table.id);
  }

  private async clear(tableId: string): Promise<void> {
    this.busyTableIds.add(tableId);
    try {
      while (this.nextStep(this.directory.get(tableId))) {
        await this.node.execute(tableKind, {
          stream: tableStream(tableId),
          decide: (table, now) => {
            const step = this.nextStep(table);
            if (!table || !step) return [];
            const actor = { playerId: step.playerId, isBot: false };
            return decideTable(table, actor, step.command, contextAt(now));
          },
        });
      }
    } catch (error) {
      // When the outage ends, every table is scanned again.
      if (error instanceof Refusal && error.code === 'UNAVAILABLE') this.node.readiness.interrupt();
      else
        this.node.logger.error(
          { err: error, tableId },
          'A banned or erased player could not be removed from a table',
        );
    } finally {
      this.busyTableIds.delete(tableId);
    }
  }

  private nextStep(table: Table | null): { playerId: string; command: TableCommand } | null {
    if (table === null || table.closed) return null;
    // A tournament withdraws such players, and unseats them itself.
    if (table.tournament && table.phase !== 'ended') return null;
    const leaverId = memberIds(table).find((playerId) => this.isGone(playerId));
    if (leaverId !== undefined) return { playerId: leaverId, command: { type: 'leave' } };

    // A rematch would wait in vain for the player whose seat it keeps.
    const missingId = missingPlayerIds(table).find((playerId) => this.isGone(playerId));
    return missingId === undefined ? null : { playerId: missingId, command: { type: 'declineRematch' } };
  }

  private isGone(playerId: string): boolean {
    return this.accessLog.of(playerId).status !== 'active';
  }
}
