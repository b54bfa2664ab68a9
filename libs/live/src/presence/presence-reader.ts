import { playerIdOf, viewRefusal, type Visitor } from '@gaigel/table';
import { distinctFilter } from '../distinct';
import { Feed } from '../feed';
import type { TableDirectory } from '../tables/table-directory';
import type { TableReader } from '../tables/table-reader';
import type { Presence } from './presence';

export interface TablePresence {
  seats: number[];
  playerIds: string[];
}

/** Serves a table's presence to those who may view the table, for as long as they may. */
export class PresenceReader {
  constructor(
    private readonly presence: Presence,
    private readonly directory: TableDirectory,
    private readonly reader: TableReader,
  ) {}

  async follow(tableId: string, visitor: Visitor): Promise<Feed<TablePresence>> {
    await this.reader.open(tableId, visitor);
    const ifNew = distinctFilter<TablePresence>();
    return new Feed<TablePresence>({
      listen: (wake) => {
        const stops = [this.presence.onChange(tableId, wake), this.directory.onChange(tableId, wake)];
        return () => stops.forEach((stop) => stop());
      },
      take: () => {
        const table = this.directory.get(tableId);
        if (table === null) return 'ended';
        const refusal = viewRefusal(table, visitor);
        if (refusal) throw refusal;

        const connected = table.seats.flatMap((occupant, seat) => {
          const playerId = playerIdOf(occupant);
          return playerId !== null && this.presence.isConnected(tableId, playerId) ? { seat, playerId } : [];
        });
        const item = ifNew({
          seats: connected.map(({ seat }) => seat),
          playerIds: connected.map(({ playerId }) => playerId),
        });
        return item === 'nothing' && table.closed ? 'ended' : item;
      },
    });
  }
}
