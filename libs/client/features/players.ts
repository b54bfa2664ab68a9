import {
  type BlockFragment,
  BlockPlayerDocument,
  FindPlayersDocument,
  MeDocument,
  MyBlocksDocument,
  PlayerDocument,
  SearchPlayersDocument,
  type SearchPlayersQuery,
  StatisticsDocument,
  UnblockPlayerDocument,
} from '../graphql/operations.generated';
import type { Paging } from '../graphql/paging';
import type { Api } from '../transport/api';
import type { Player, PlayerStatistics } from '../graphql/types';

export class Players {
  constructor(private readonly api: Api) {}

  me(): Promise<Player> {
    return this.api.query(MeDocument, {});
  }

  get(id: string): Promise<Player> {
    return this.api.query(PlayerDocument, { id });
  }

  /** Returns one page of the registered players whose name has these words, or words that begin with them. */
  search(name: string, page: Paging = {}): Promise<SearchPlayersQuery['playerSearch']> {
    return this.api.query(SearchPlayersDocument, { name, ...page });
  }

  /** Returns the first players that `search` finds, by default 10. Only `search` says whether there are more. */
  find(name: string, options: { first?: number } = {}): Promise<Player[]> {
    return this.api.query(FindPlayersDocument, { name, ...options });
  }

  /** `waitFor` names a hand that has just ended and should be counted. */
  async statistics(id: string, options: { waitFor?: string } = {}): Promise<PlayerStatistics> {
    return (await this.api.query(StatisticsDocument, { id, ...options })).statistics;
  }
}

export type Block = BlockFragment;

export class Blocks {
  constructor(private readonly api: Api) {}

  /** Lists the players whom the caller has blocked, latest first. */
  list(): Promise<Block[]> {
    return this.api.query(MyBlocksDocument, {});
  }

  async block(playerId: string): Promise<void> {
    await this.api.mutate(BlockPlayerDocument, { playerId });
  }

  async unblock(playerId: string): Promise<void> {
    await this.api.mutate(UnblockPlayerDocument, { playerId });
  }
}
