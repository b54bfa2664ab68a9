import { randomUUID } from 'node:crypto';
import { Refusal, unlessRefused } from '@gaigel/refusal';
import { identify, type Identity, keyReused, type LiveNode, opaqueId } from '@gaigel/streams';
import {
  type Actor,
  changedSettingsRefusal,
  createTable,
  decideTable,
  declinesToPassOn,
  hurryBots,
  isMember,
  mayFind,
  missingPlayerIds,
  noSuchTable,
  passOnDeclines,
  planRematch,
  playersMetByJoining,
  positionOf,
  printCursor,
  rematchRefusal,
  seatOf,
  type Table,
  type TableCommand,
  type TablePlan,
  tableStream,
  unregisteredRefusal,
} from '@gaigel/table';
import { type BlockLookup, KnownBlocks } from '../blocks';
import type { TableDirectory } from './table-directory';
import { contextAt, countsOf, tableKind, type TableReceipt } from './table-kind';

export interface TableOutcome {
  /** The table's current state. */
  table: Table;
  /** The actor's cursor right after the command. A retry gets the same one. */
  cursor: string;
}

export interface Request {
  actor: Actor;
  key: string | null;
}

/** After one of these commands, an ended table may know that a player will not come to its rematch. */
const REMATCH_COMMANDS: TableCommand['type'][] = ['leave', 'declineRematch', 'offerRematch'];

/** A closed table cannot record its latest offer, so each request walks past all that were abandoned. */
export const MAX_REMATCH_OFFERS = 20;

/** Carries out players' commands at tables. Every method may reject with a `Refusal`. */
export class TableCommands {
  constructor(
    private readonly node: LiveNode,
    private readonly directory: TableDirectory,
    private readonly tablesPerPlayer: number,
    readonly blocks: BlockLookup,
  ) {}

  /** The table's id is derived from the key, so a retry at any node meets the same stream. */
  async create({ actor, key }: Request, plan: TablePlan): Promise<TableOutcome> {
    const sits = seatOf(plan.occupants, actor.playerId) !== null;
    if (sits) unlessRefused(unregisteredRefusal(plan.settings, actor));
    const tableId = opaqueId('table', actor.playerId, key ?? randomUUID());
    const identity = identify(actor.playerId, key, plan);
    const table = await this.createOrFind(tableId, identity, (existing) =>
      existing ? keyReused() : (this.tableLimitRefusal(actor.playerId) ?? plan),
    );
    return outcomeOf(table, actor, table.journal);
  }

  /** Creates a table whose id several nodes derive. The first to ask creates it, and the others find it. */
  ensure(tableId: string, plan: TablePlan): Promise<Table> {
    return this.createOrFind(tableId, {}, (existing) => (existing ? null : plan));
  }

  async execute({ actor, key }: Request, tableId: string, command: TableCommand): Promise<TableOutcome> {
    if (command.type === 'move' && 'card' in command.move && this.directory.get(tableId)?.dealSet)
      await this.hurryBots(tableId, actor.playerId);
    const blocks = command.type === 'join' ? new KnownBlocks(this.blocks) : undefined;
    const { state, receipt } = await this.node.execute(tableKind, {
      stream: tableStream(tableId),
      ...identify(actor.playerId, key, command),
      prepare: blocks && ((table) => blocks.read(playersToCheck(table, actor, command))),
      decide: (table, now) => {
        if (table === null) return noSuchTable();
        const events = decideTable(table, actor, command, contextAt(now), blocks?.hasBlocked);
        const joins =
          command.type === 'join' && !(events instanceof Refusal) && !isMember(table, actor.playerId);
        return (joins ? this.tableLimitRefusal(actor.playerId) : undefined) ?? events;
      },
    });
    if (state!.rematchId !== null && REMATCH_COMMANDS.includes(command.type)) await this.updateOffer(state!);
    return outcomeOf(state!, actor, receipt ?? state!.journal);
  }

  /** Every step can be repeated, so all the players may ask at once, and again after a crash. */
  async rematch(actor: Actor, tableId: string, shownDigest?: string): Promise<TableOutcome> {
    const request = { actor, key: null };
    const former = await this.find(actor, tableId);
    unlessRefused(rematchRefusal(former, actor.playerId));
    const rematchId = await this.rematchIdOf(former);
    if (rematchId === null) {
      throw new Refusal(
        'LIMIT_EXCEEDED',
        `A rematch has been offered and abandoned ${MAX_REMATCH_OFFERS} times. Make a new table.`,
        { reason: 'TOO_MANY_REMATCH_OFFERS' },
      );
    }

    const { inviteCode } = await this.createOrFind(rematchId, {}, (existing) =>
      existing
        ? null
        : (changedSettingsRefusal(former, shownDigest) ??
          unregisteredRefusal(former.settings, actor) ??
          this.tableLimitRefusal(actor.playerId) ??
          planRematch(former, actor.playerId)),
    );
    if (!former.closed) await this.execute(request, tableId, { type: 'offerRematch', tableId: rematchId });
    // With the invite code, a player who had declined can change their mind.
    const settingsDigest = shownDigest ?? former.settingsDigest;
    return this.execute(request, rematchId, { type: 'join', seat: null, inviteCode, settingsDigest });
  }

  /** Takes the id of the offer, or of the table whose match has ended. Every step can be repeated. */
  async declineRematch(actor: Actor, tableId: string): Promise<TableOutcome> {
    const decline = (id: string): Promise<TableOutcome> =>
      this.execute({ actor, key: null }, id, { type: 'declineRematch' });
    const named = await this.find(actor, tableId);
    if (named.phase === 'ended' && named.matchId !== null) {
      const offerId = await this.rematchIdOf(named);
      const offer = offerId === null ? null : this.directory.get(offerId);
      const hasAsked = offer !== null && offer.phase !== 'ended' && isMember(offer, actor.playerId);
      if (hasAsked) await decline(offer.id);
      // A closed table records nothing more and so cannot pass the decline on, which therefore goes straight
      // to the offer.
      else if (named.closed && offer && missingPlayerIds(offer).includes(actor.playerId))
        await decline(offer.id);
      return hasAsked ? outcomeOf(named, actor, named.journal) : decline(tableId);
    }

    const outcome = await decline(tableId);
    // The ended table remembers a decline, so that the player is not asked again. Withdrawing a request is
    // not a decline.
    if (missingPlayerIds(named).includes(actor.playerId)) {
      const former = this.directory.get(named.rematchOfId!);
      if (former && isMember(former, actor.playerId)) await decline(former.id);
    }
    return outcome;
  }

  tableLimitRefusal(playerId: string): Refusal | undefined {
    if (this.directory.runningTablesOf(playerId).length < this.tablesPerPlayer) return undefined;
    return new Refusal(
      'LIMIT_EXCEEDED',
      `A player can be at ${this.tablesPerPlayer} tables at once. Leave one first.`,
      { reason: 'TOO_MANY_TABLES' },
    );
  }

  private async find(actor: Actor, tableId: string): Promise<Table> {
    await this.node.follower.catchUp(tableStream(tableId));
    const table = this.directory.get(tableId);
    if (table === null || !mayFind(table, actor)) throw noSuchTable();
    return table;
  }

  /**
   * Frees the seats that the rematch keeps for players who will not come. If a crash prevents this, the seats
   * lapse.
   */
  private async updateOffer(former: Table): Promise<void> {
    await this.node.execute(tableKind, {
      stream: tableStream(former.rematchId!),
      decide: (offer, now) =>
        offer ? passOnDeclines(offer, declinesToPassOn(former, offer), contextAt(now)) : [],
    });
  }

  /**
   * Returns the first id in a chain whose table is not closed, so that an abandoned rematch does not prevent
   * another. It returns null if the chain is used up.
   */
  private async rematchIdOf(former: Table): Promise<string | null> {
    let id = former.rematchId ?? opaqueId('rematch', former.id, former.matchId);
    for (let offers = 0; offers < MAX_REMATCH_OFFERS; offers++) {
      await this.node.follower.catchUp(tableStream(id));
      const isClosed = this.directory.get(id)?.closed ?? this.node.follower.reader.isClosed(tableStream(id));
      if (!isClosed) return id;
      id = opaqueId('rematch', id);
    }
    return null;
  }

  /** Lets the bots of a deal set do at once what they would have done before a slower player's card. */
  private async hurryBots(tableId: string, playerId: string): Promise<void> {
    if (hurryBots(this.directory.get(tableId)!, playerId, contextAt(Date.now())).length === 0) return;
    await this.node.execute(tableKind, {
      stream: tableStream(tableId),
      decide: (table, now) => (table ? hurryBots(table, playerId, contextAt(now)) : []),
    });
  }

  /** `planFor` gives null to take an existing table as it is. */
  async createOrFind(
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
        return plan instanceof Refusal ? plan : createTable(tableId, plan, contextAt(now));
      },
    });
    return state!;
  }
}

/**
 * No blocks are read for a table that the actor may not find, or an outage of the store would reveal that it
 * exists.
 */
function playersToCheck(table: Table | null, { playerId }: Actor, command: TableCommand): string[] {
  if (
    table === null ||
    command.type !== 'join' ||
    !mayFind(table, { playerId, inviteCode: command.inviteCode })
  )
    return [];
  return [playerId, ...playersMetByJoining(table, playerId)];
}

export function outcomeOf(table: Table, { playerId }: Actor, receipt: TableReceipt): TableOutcome {
  return { table, cursor: printCursor(table.id, positionOf(countsOf(receipt), playerId)) };
}
