import { followLatest, Live } from '../transport/live';
import {
  LobbyDocument,
  type LobbyQueryVariables,
  LobbyUpdatesDocument,
  MyRematchOffersDocument,
  MyRematchOffersUpdatesDocument,
  MyTablesDocument,
  MyTablesUpdatesDocument,
  PresenceUpdatesDocument,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { MyTable, RematchOffer, TablePresence, TableSummary } from '../graphql/types';
import type { InviteOptions } from './tables';

export type LobbySearch = LobbyQueryVariables;

export interface LobbyPage {
  /** The newest table comes first. */
  tables: TableSummary[];
  hasNextPage: boolean;
  /** Pass this cursor as `after` to get the next page. */
  endCursor: string | null;
}

/** Lists and follows the public tables and the player's own. */
export class Lobby {
  constructor(private readonly api: Api) {}

  async page(search: LobbySearch = {}): Promise<LobbyPage> {
    const { nodes, pageInfo } = await this.api.query(LobbyDocument, search);
    return { tables: nodes, ...pageInfo };
  }

  /** Follows one page of the lobby. A table that has not changed stays the same object. */
  follow(search: LobbySearch = {}): Promise<Live<LobbyPage>> {
    let tables: TableSummary[] = [];
    return new Live<LobbyPage>((publish, signal) =>
      this.api.subscribe(LobbyUpdatesDocument, {
        variables: () => search,
        receive: ({ ids, changed, ...pageInfo }) => {
          const byId = new Map([...tables, ...changed].map((table) => [table.id, table]));
          tables = ids.map((id) => byId.get(id)!);
          publish({ tables, ...pageInfo });
        },
        signal,
      }),
    ).opened(this.api);
  }

  myTables(): Promise<MyTable[]> {
    return this.api.query(MyTablesDocument, {});
  }

  /** Lists the open rematches that the player has asked for, and those that keep a seat for them. */
  rematchOffers(): Promise<RematchOffer[]> {
    return this.api.query(MyRematchOffersDocument, {});
  }

  followRematchOffers(): Promise<Live<RematchOffer[]>> {
    return followLatest(this.api, MyRematchOffersUpdatesDocument, {});
  }

  followMyTables(): Promise<Live<MyTable[]>> {
    return followLatest(this.api, MyTablesUpdatesDocument, {});
  }
}

/** A player counts as connected to a table while one of their clients follows it. */
export class Presence {
  constructor(private readonly api: Api) {}

  follow(tableId: string, { inviteCode }: InviteOptions = {}): Promise<Live<TablePresence>> {
    return followLatest(this.api, PresenceUpdatesDocument, { tableId, inviteCode });
  }
}
