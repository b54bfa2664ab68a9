import { distinctFilter, Feed } from '@gaigel/streams';
import { playerIdOf, viewRefusal, type Visitor } from '@gaigel/table';
import type { TableDirectory } from '../tables/table-directory';
import type { TableReader } from '../tables/table-reader';
import type { Presence } from './presence';
import type { StandIns } from './stand-ins';

export interface TablePresence {
  seats: number[];
  playerIds: string[];
  /** The seat for which the others may call a stand-in. */
  overdueSeat: number | null;
}

/** Serves a table's presence to those who may view the table, for as long as they may. */
export class PresenceReader {
  constructor(
    private readonly presence: Presence,
    private readonly directory: TableDirectory,
    private readonly reader: TableReader,
    private readonly standIns: StandIns,
  ) {}

  async follow(tableId: string, visitor: Visitor): Promise<Feed<TablePresence>> {
    await this.reader.open(tableId, visitor);
    const ifNew = distinctFilter<TablePresence>();
    let timer: NodeJS.Timeout | undefined;
    let wakeReader: () => void;
    return new Feed<TablePresence>({
      listen: (wake) => {
        wakeReader = wake;
        const stops = [this.presence.onChange(tableId, wake), this.directory.onChange(tableId, wake)];
        return () => {
          clearTimeout(timer);
          stops.forEach((stop) => stop());
        };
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
        const absentee = this.standIns.awaitedAbsentee(table);
        clearTimeout(timer);
        if (absentee && absentee.overdueInMs > 0)
          timer = setTimeout(wakeReader, Math.ceil(absentee.overdueInMs));
        const item = ifNew({
          seats: connected.map(({ seat }) => seat),
          playerIds: connected.map(({ playerId }) => playerId),
          overdueSeat: absentee?.overdueInMs === 0 ? absentee.seat : null,
        });
        return item === 'nothing' && table.closed ? 'ended' : item;
      },
    });
  }
}
