import { EventEmitter } from 'node:events';
import { distinctFilter, Feed, type LiveNode } from '@gaigel/streams';
import {
  isRematchOffer,
  memberIds,
  missingPlayerIds,
  type Table,
  type TableView,
  viewTable,
} from '@gaigel/table';
import { catchUpIfPossible } from '../catch-up';
import type { Presence } from '../presence/presence';
import { SetMap } from '../set-map';
import type { TableDirectory } from '../tables/table-directory';

export interface OffersUpdate {
  playerId: string;
  /** The offers as that player sees them. */
  offers: TableView[];
}

/** The open rematches that a player has asked for or is asked to, newest first. */
export class RematchOffers {
  private readonly changes = new EventEmitter().setMaxListeners(0);
  private readonly playersByOffer = new Map<string, string[]>();
  private readonly offersByPlayer = new SetMap();

  constructor(
    private readonly node: LiveNode,
    private readonly directory: TableDirectory,
    private readonly presence: Presence,
  ) {
    for (const table of directory.all()) this.index(table.id, table);
    directory.onChangeBesidesPlay((tableId, table) => this.index(tableId, table));
  }

  async list(playerId: string): Promise<OffersUpdate> {
    await catchUpIfPossible(this.node);
    return this.heldFor(playerId);
  }

  /** A player who follows this counts as connected to each offer, which keeps their seat there. */
  async follow(playerId: string): Promise<Feed<OffersUpdate>> {
    await catchUpIfPossible(this.node);
    const ifNew = distinctFilter<OffersUpdate>();
    let exits: (() => void)[] = [];
    const attend = (offers: TableView[]): void => {
      const earlier = exits;
      exits = offers.map(({ id }) => this.presence.enter(id, playerId));
      for (const exit of earlier) exit();
    };
    return new Feed<OffersUpdate>({
      listen: (wake) => {
        this.changes.on(`for ${playerId}`, wake);
        return () => this.changes.off(`for ${playerId}`, wake);
      },
      take: () => {
        const update = this.heldFor(playerId);
        attend(update.offers);
        return ifNew(update);
      },
    }).onEnd(() => attend([]));
  }

  private heldFor(playerId: string): OffersUpdate {
    const offers = [...this.offersByPlayer.get(playerId)]
      .flatMap((tableId) => this.directory.getIfReadable(tableId) ?? [])
      .sort((one, other) => other.createdAt - one.createdAt || one.id.localeCompare(other.id))
      .map((table) => viewTable(table, playerId));
    return { playerId, offers };
  }

  private index(tableId: string, table: Table | null): void {
    const before = this.playersByOffer.get(tableId);
    const isOffer = table !== null && isRematchOffer(table);
    if (!before && !isOffer) return;

    const playerIds = isOffer ? [...memberIds(table), ...missingPlayerIds(table)] : [];
    if (isOffer) this.playersByOffer.set(tableId, playerIds);
    else this.playersByOffer.delete(tableId);
    this.offersByPlayer.move(tableId, before ?? [], playerIds);
    for (const playerId of new Set([...(before ?? []), ...playerIds])) this.changes.emit(`for ${playerId}`);
  }
}
