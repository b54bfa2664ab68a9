import { summaryOf, type TableSummary } from '@gaigel/lobby';
import { distinctFilter, Feed, type LiveNode } from '@gaigel/streams';
import { awaitedSeat, seatOf } from '@gaigel/table';
import { catchUpIfPossible } from '../catch-up';
import type { TableDirectory } from '../tables/table-directory';

export interface MyTable {
  summary: TableSummary;
  mySeat: number | null;
  isMyTurn: boolean;
}

/** The unfinished tables that a player sits at or hosts, private ones too, newest first. */
export class MyTables {
  constructor(
    private readonly node: LiveNode,
    private readonly directory: TableDirectory,
  ) {}

  async list(playerId: string): Promise<MyTable[]> {
    await catchUpIfPossible(this.node);
    return this.heldFor(playerId);
  }

  async follow(playerId: string): Promise<Feed<MyTable[]>> {
    await catchUpIfPossible(this.node);
    const ifNew = distinctFilter<MyTable[]>();
    return new Feed<MyTable[]>({
      listen: (wake) => this.directory.onChangeFor(playerId, wake),
      take: () => ifNew(this.heldFor(playerId)),
    });
  }

  private heldFor(playerId: string): MyTable[] {
    return this.directory
      .runningTablesOf(playerId)
      .sort((one, other) => other.createdAt - one.createdAt || one.id.localeCompare(other.id))
      .map((table) => {
        const mySeat = seatOf(table.seats, playerId);
        return {
          summary: summaryOf(table),
          mySeat,
          isMyTurn: mySeat !== null && mySeat === awaitedSeat(table),
        };
      });
  }
}
