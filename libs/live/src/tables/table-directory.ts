import { EventEmitter } from 'node:events';
import { memberIds, type Table, tableIdOf, tableStream } from '@gaigel/table';
import type { HeldStreams } from '../held-streams';
import { tableKind } from './table-kind';

const ANY_TABLE = Symbol('any table');

/** Finds the held tables, by id or by member, and tells listeners when one changes. */
export class TableDirectory {
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly membersByTable = new Map<string, string[]>();
  private readonly tablesByMember = new Map<string, Set<string>>();

  constructor(private readonly streams: HeldStreams) {
    for (const table of this.all()) this.index(table.id);
    streams.observe({
      changed: (stream) => {
        const tableId = tableIdOf(stream);
        if (tableId === null) return;
        const formerMembers = this.membersByTable.get(tableId) ?? [];
        this.index(tableId);
        this.changes.emit(stream);
        for (const playerId of new Set([...formerMembers, ...(this.membersByTable.get(tableId) ?? [])]))
          this.changes.emit(`member ${playerId}`);
        this.changes.emit(ANY_TABLE, tableId);
      },
    });
  }

  get listenerCount(): number {
    return this.changes.eventNames().reduce((sum, name) => sum + this.changes.listenerCount(name), 0);
  }

  get(tableId: string): Table | null {
    return this.streams.stateOf(tableKind, tableStream(tableId));
  }

  getIfReadable(tableId: string): Table | null {
    return this.streams.isBroken(tableStream(tableId)) ? null : this.get(tableId);
  }

  all(): Table[] {
    return [...this.streams.statesOf(tableKind)].map(([, table]) => table);
  }

  /** The tables that the player sits at or hosts, and whose match has not ended. */
  runningTablesOf(playerId: string): Table[] {
    return [...(this.tablesByMember.get(playerId) ?? [])].map((tableId) => this.get(tableId)!);
  }

  /** The listener is also called for events that its viewer must not know of. */
  onChange(tableId: string, listener: () => void): () => void {
    this.changes.on(tableStream(tableId), listener);
    return () => this.changes.off(tableStream(tableId), listener);
  }

  /** Called when one of the player's running tables changes, or becomes or ceases to be one. */
  onChangeFor(playerId: string, listener: () => void): () => void {
    this.changes.on(`member ${playerId}`, listener);
    return () => this.changes.off(`member ${playerId}`, listener);
  }

  onAnyChange(listener: (tableId: string) => void): () => void {
    this.changes.on(ANY_TABLE, listener);
    return () => this.changes.off(ANY_TABLE, listener);
  }

  private index(tableId: string): void {
    for (const playerId of this.membersByTable.get(tableId) ?? []) {
      const tables = this.tablesByMember.get(playerId)!;
      tables.delete(tableId);
      if (tables.size === 0) this.tablesByMember.delete(playerId);
    }
    this.membersByTable.delete(tableId);

    const table = this.getIfReadable(tableId);
    if (table === null || table.phase === 'ended') return;
    const members = memberIds(table);
    this.membersByTable.set(tableId, members);
    for (const playerId of members) {
      this.tablesByMember.set(
        playerId,
        (this.tablesByMember.get(playerId) ?? new Set<string>()).add(tableId),
      );
    }
  }
}
