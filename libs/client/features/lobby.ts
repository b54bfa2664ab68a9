import { Live } from '../transport/live';
import {
  LobbyDocument,
  type LobbyQueryVariables,
  LobbyUpdatesDocument,
  MyRematchOffersDocument,
  MyRematchOffersUpdatesDocument,
  MyTablesDocument,
  MyTablesUpdatesDocument,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';
import type { MyTable, RematchOffer, TableSummary } from '../graphql/types';

export type LobbySearch = LobbyQueryVariables;

export interface LobbyPage {
  /** Newest first. */
  tables: TableSummary[];
  hasNextPage: boolean;
  /** Pass it as `after` for the next page. */
  endCursor: string | null;
}

/** The public tables, and the player's own. */
export class Lobby {
  constructor(private readonly api: Api) {}

  async page(search: LobbySearch = {}): Promise<LobbyPage> {
    const { nodes, pageInfo } = await this.api.query(LobbyDocument, search);
    return { tables: nodes, ...pageInfo };
  }

  /** A table that has not changed stays the same object. */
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

  /** The open rematches that the player has asked for, and those that keep a seat for them. */
  rematchOffers(): Promise<RematchOffer[]> {
    return this.api.query(MyRematchOffersDocument, {});
  }

  followRematchOffers(): Promise<Live<RematchOffer[]>> {
    return new Live<RematchOffer[]>((receive, signal) =>
      this.api.subscribe(MyRematchOffersUpdatesDocument, { variables: () => ({}), receive, signal }),
    ).opened(this.api);
  }

  followMyTables(): Promise<Live<MyTable[]>> {
    return new Live<MyTable[]>((receive, signal) =>
      this.api.subscribe(MyTablesUpdatesDocument, { variables: () => ({}), receive, signal }),
    ).opened(this.api);
  }
}
