import { FindPlayersDocument, MeDocument, PlayerDocument, StatisticsDocument } from '../operations.generated';
import type { Api } from '../transport/api';
import type { Player, PlayerStatistics } from '../types';

export class Players {
  constructor(private readonly api: Api) {}

  me(): Promise<Player> {
    return this.api.query(MeDocument, {});
  }

  get(id: string): Promise<Player> {
    return this.api.query(PlayerDocument, { id });
  }

  /** Registered players whose name begins so, in the order of their names. */
  find(name: string, options: { first?: number } = {}): Promise<Player[]> {
    return this.api.query(FindPlayersDocument, { name, ...options });
  }

  /** `waitFor` names a hand that has just ended and should be counted. */
  async statistics(id: string, options: { waitFor?: string } = {}): Promise<PlayerStatistics> {
    return (await this.api.query(StatisticsDocument, { id, ...options })).statistics;
  }
}
