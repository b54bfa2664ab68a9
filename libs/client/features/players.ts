import {
  FindPlayersDocument,
  MeDocument,
  PlayerDocument,
  SearchPlayersDocument,
  type SearchPlayersQuery,
  StatisticsDocument,
} from '../graphql/operations.generated';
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

  /** One page of the registered players who have these words in their name, or words that begin so. */
  search(
    name: string,
    page: { first?: number; after?: string | null } = {},
  ): Promise<SearchPlayersQuery['playerSearch']> {
    return this.api.query(SearchPlayersDocument, { name, ...page });
  }

  /** The first players that `search` finds, by default 10. Only `search` says whether there are more. */
  find(name: string, options: { first?: number } = {}): Promise<Player[]> {
    return this.api.query(FindPlayersDocument, { name, ...options });
  }

  /** `waitFor` names a hand that has just ended and should be counted. */
  async statistics(id: string, options: { waitFor?: string } = {}): Promise<PlayerStatistics> {
    return (await this.api.query(StatisticsDocument, { id, ...options })).statistics;
  }
}
