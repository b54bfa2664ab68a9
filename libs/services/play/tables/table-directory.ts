import { EventEmitter } from 'node:events';
import type { HeldStreams } from '@gaigel/streams';
import { memberIds, type Table, tableIdOf, tableStream } from '@gaigel/table';
import { SetMap } from '../set-map';
import { tableKind } from './table-kind';

const ANY_TABLE = Symbol('any table');
const BESIDES_PLAY = Symbol('any table, besides its play');

/** The members of a running table, with the seats, the host and the match for which they were derived. */
interface Membership extends Pick<Table, 'seats' | 'hostId' | 'matchId'> {
  playerIds: string[];
}

interface Change {
  /** The players who are, or just were, members of the table. */
  concerned: Iterable<string>;
  /** Whether a match goes on with the same seats and host. */
  isPlay: boolean;
}

function stillHolds({ seats, hostId, matchId }: Membership, table: Table | null): boolean {
  return (
    seats === table?.seats && hostId === table.hostId && matchId === table.matchId && table.phase !== 'ended'
  );
}

/** Finds this node's tables by id or by member, and tells listeners when one changes. */
export class TableDirectory {
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly memberChanges = new EventEmitter().setMaxListeners(0);
  private readonly memberships = new Map<string, Membership>();
  private readonly tablesByMember = new SetMap();

  constructor(private readonly streams: HeldStreams) {
    for (const table of this.all()) this.index(table.id, table);
    streams.observe({
      changed: (stream) => {
        const tableId = tableIdOf(stream);
        if (tableId === null) return;
        const table = streams.readableStateOf(tableKind, stream);
        const { concerned, isPlay } = this.index(tableId, table);
        this.changes.emit(stream);
        for (const playerId of concerned) this.memberChanges.emit(playerId);
        this.changes.emit(ANY_TABLE, tableId, table);
        if (!isPlay) this.changes.emit(BESIDES_PLAY, tableId, table);
      },
    });
  }

  get listenerCount(): number {
    return [this.changes, this.memberChanges]
      .flatMap((changes) => changes.eventNames().map((name) => changes.listenerCount(name)))
      .reduce((sum, count) => sum + count, 0);
  }

  get(tableId: string): Table | null {
    return this.streams.stateOf(tableKind, tableStream(tableId));
  }

  getIfReadable(tableId: string): Table | null {
    return this.streams.readableStateOf(tableKind, tableStream(tableId));
  }

  all(): Table[] {
    return [...this.streams.statesOf(tableKind)].map(([, table]) => table);
  }

  /** Returns the players who sit at or host a table whose match has not ended. */
  memberIds(): Iterable<string> {
    return this.tablesByMember.keys();
  }

  /** The tables that the player sits at or hosts, and whose match has not ended. */
  runningTablesOf(playerId: string): Table[] {
    return [...this.tablesByMember.get(playerId)].map((tableId) => this.get(tableId)!);
  }

  /** The listener is also called for events that its viewer must not know of. */
  onChange(tableId: string, listener: () => void): () => void {
    this.changes.on(tableStream(tableId), listener);
    return () => this.changes.off(tableStream(tableId), listener);
  }

  /**
   * Calls the listener when one of the player's running tables changes, or when a table becomes or ceases to
   * be one.
   */
  onChangeFor(playerId: string, listener: () => void): () => void {
    this.memberChanges.on(playerId, listener);
    return () => this.memberChanges.off(playerId, listener);
  }

  /** The listener gets null for a table that the node has forgotten or cannot read. */
  onAnyChange(listener: (tableId: string, table: Table | null) => void): () => void {
    this.changes.on(ANY_TABLE, listener);
    return () => this.changes.off(ANY_TABLE, listener);
  }

  /** Works like `onAnyChange`, but not while a match goes on with the same seats and host. */
  onChangeBesidesPlay(listener: (tableId: string, table: Table | null) => void): () => void {
    this.changes.on(BESIDES_PLAY, listener);
    return () => this.changes.off(BESIDES_PLAY, listener);
  }

  private index(tableId: string, table: Table | null): Change {
    const former = this.memberships.get(tableId);
    if (former && stillHolds(former, table))
      return { concerned: former.playerIds, isPlay: former.matchId !== null };
    const running = table?.phase === 'ended' ? null : table;
    const playerIds = running ? memberIds(running) : [];
    if (running)
      this.memberships.set(tableId, {
        seats: running.seats,
        hostId: running.hostId,
        matchId: running.matchId,
        playerIds,
      });
    else this.memberships.delete(tableId);
    this.tablesByMember.move(tableId, former?.playerIds ?? [], playerIds);
    return { concerned: new Set([...(former?.playerIds ?? []), ...playerIds]), isPlay: false };
  }
}
