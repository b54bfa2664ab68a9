import { randomUUID } from 'node:crypto';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import {
  type Actor,
  createTable,
  decideTable,
  isMember,
  mayFind,
  noSuchTable,
  planRematch,
  playersMetByJoining,
  positionOf,
  printCursor,
  seatOf,
  type Table,
  type TableCommand,
  type TablePlan,
  tableStream,
  unregisteredRefusal,
} from '@gaigel/table';
import { type BlockLookup, KnownBlocks } from '../blocks';
import { opaqueId, identify, type Identity } from '../command-id';
import { keyReused } from '../executor';
import type { LiveNode } from '../live-node';
import type { TableDirectory } from './table-directory';
import { circumstancesAt, tableKind } from './table-kind';

export interface TableOutcome {
  /** As it is now. */
  table: Table;
  /** The actor's cursor right after the command. A retry gets the same one. */
  cursor: string;
}

export interface Request {
  actor: Actor;
  key: string | null;
}

/** Carries out players' commands at tables. Every method rejects with a `Refusal`. */
export class TableCommands {
  constructor(
    private readonly node: LiveNode,
    private readonly directory: TableDirectory,
    private readonly tablesPerPlayer: number,
    readonly blocks: BlockLookup,
  ) {}

  /** The id follows from the key, so a retry at any node meets the same stream. */
  async create({ actor, key }: Request, plan: TablePlan): Promise<TableOutcome> {
    const sits = seatOf(plan.occupants, actor.playerId) !== null;
    if (sits) unlessRefused(unregisteredRefusal(plan.settings, actor));
    const tableId = opaqueId('table', actor.playerId, key ?? randomUUID());
    const identity = identify(actor.playerId, key, plan);
    const table = await this.found(tableId, identity, (existing) =>
      existing ? keyReused() : (this.tableLimitRefusal(actor.playerId) ?? plan),
    );
    return outcomeOf(table, actor, table.journal);
  }

  /** For a table whose id several nodes derive: the first to ask creates it, and the others find it. */
  ensure(tableId: string, plan: TablePlan): Promise<Table> {
    return this.found(tableId, {}, (existing) => (existing ? null : plan));
  }

  async execute({ actor, key }: Request, tableId: string, command: TableCommand): Promise<TableOutcome> {
    const blocks = command.type === 'join' ? new KnownBlocks(this.blocks) : undefined;
    const { state, receipt } = await this.node.execute(tableKind, {
      stream: tableStream(tableId),
      ...identify(actor.playerId, key, command),
      prepare: blocks && ((table) => blocks.read(playersToCheck(table, actor, command))),
      decide: (table, now) => {
        if (table === null) return noSuchTable();
        const events = decideTable(table, actor, command, circumstancesAt(now), blocks?.hasBlocked);
        const joins =
          command.type === 'join' && !(events instanceof Refusal) && !isMember(table, actor.playerId);
        return (joins ? this.tableLimitRefusal(actor.playerId) : undefined) ?? events;
      },
    });
    return outcomeOf(state!, actor, receipt ?? state!.journal);
  }

  /** Every step can be repeated, so all the players may ask at once, and again after a crash. */
  async rematch(actor: Actor, tableId: string): Promise<TableOutcome> {
    const request = { actor, key: null };
    await this.node.follower.catchUp(tableStream(tableId));
    const former = this.directory.get(tableId);
    if (former === null || !mayFind(former, actor)) throw noSuchTable();
    const plan = unlessRefused(planRematch(former, actor.playerId));
    unlessRefused(unregisteredRefusal(plan.settings, actor));
    const rematchId = await this.unclosedId(
      former.rematchId ?? opaqueId('rematch', former.id, former.matchId),
    );

    await this.found(rematchId, {}, (existing) =>
      existing ? null : (this.tableLimitRefusal(actor.playerId) ?? plan),
    );
    if (!former.closed) await this.execute(request, tableId, { type: 'offerRematch', tableId: rematchId });
    return this.execute(request, rematchId, { type: 'join', seat: null, inviteCode: null });
  }

  tableLimitRefusal(playerId: string): Refusal | undefined {
    if (this.directory.runningTablesOf(playerId).length < this.tablesPerPlayer) return undefined;
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A player can be at ${this.tablesPerPlayer} tables at once. Leave one first.`,
    );
  }

  /** A rematch that its first asker walked away from must not stand in the way of another. */
  private async unclosedId(tableId: string): Promise<string> {
    await this.node.follower.catchUp(tableStream(tableId));
    const isClosed =
      this.directory.get(tableId)?.closed ?? this.node.follower.reader.isClosed(tableStream(tableId));
    return isClosed ? this.unclosedId(opaqueId('rematch', tableId)) : tableId;
  }

  private async found(
    tableId: string,
    identity: Identity,
    planFor: (existing: Table | null) => TablePlan | Refusal | null,
  ): Promise<Table> {
    const { state } = await this.node.execute(tableKind, {
      stream: tableStream(tableId),
      ...identity,
      decide: (existing, now) => {
        const plan = planFor(existing);
        if (plan === null) return [];
        return plan instanceof Refusal ? plan : createTable(tableId, plan, circumstancesAt(now));
      },
    });
    return state!;
  }
}

/** Nothing is read for a table that the actor may not find, or an outage of the store would reveal that it exists. */
function playersToCheck(table: Table | null, { playerId }: Actor, command: TableCommand): string[] {
  if (
    table === null ||
    command.type !== 'join' ||
    !mayFind(table, { playerId, inviteCode: command.inviteCode })
  )
    return [];
  return [playerId, ...playersMetByJoining(table, playerId)];
}

function outcomeOf(table: Table, { playerId }: Actor, entry: Table['journal']): TableOutcome {
  return { table, cursor: printCursor(table.id, positionOf(entry, playerId)) };
}
