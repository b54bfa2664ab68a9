import { identify, type LiveNode } from '@gaigel/streams';
import {
  awaitedAbsentee,
  callStandIn,
  noSuchTable,
  type PresenceLookup,
  type Table,
  tableStream,
} from '@gaigel/table';
import { outcomeOf, type Request, type TableOutcome } from '../tables/table-commands';
import { contextAt, tableKind } from '../tables/table-kind';
import type { Presence } from './presence';

/** Lets the players of a table without a clock call a stand-in for one who is disconnected. */
export class StandIns {
  constructor(
    private readonly node: LiveNode,
    private readonly presence: Presence,
    private readonly standInAfterMs: number,
  ) {}

  awaitedAbsentee(table: Table): ReturnType<typeof awaitedAbsentee> {
    return awaitedAbsentee(table, this.node.streams.timeOf(tableStream(table.id)), this.presenceAt(table.id));
  }

  /** This may reject with a `Refusal`. */
  async call({ actor, key }: Request, tableId: string, seat: number): Promise<TableOutcome> {
    const { playerId } = actor;
    const { state, receipt } = await this.node.execute(tableKind, {
      stream: tableStream(tableId),
      ...identify(playerId, key, { type: 'callStandIn', seat }),
      decide: (table, now) =>
        table
          ? callStandIn(table, { playerId, seat }, this.presenceAt(tableId), contextAt(now))
          : noSuchTable(),
    });
    return outcomeOf(state!, actor, receipt ?? state!.journal);
  }

  private presenceAt(tableId: string): PresenceLookup {
    return {
      standInAfterMs: this.standInAfterMs,
      disconnectedForMs: (playerId) =>
        this.presence.absentForMs(tableId, playerId, this.node.readiness.caughtUpSince),
    };
  }
}
