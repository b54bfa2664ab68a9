import {
  LeaderboardDocument,
  type LeaderboardQuery,
  type LeaderboardQueryVariables,
  PlayerRatingsDocument,
  type PlayerRatingsQuery,
  RatingHistoryDocument,
  type RatingHistoryQuery,
  type RatingHistoryQueryVariables,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';

export class Ratings {
  constructor(private readonly api: Api) {}

  /** One page, best first. */
  leaderboard(wish: LeaderboardQueryVariables = {}): Promise<LeaderboardQuery['leaderboard']> {
    return this.api.query(LeaderboardDocument, wish);
  }

  /** One for each table size at which the player has played rated. */
  async of(id: string): Promise<PlayerRatingsQuery['player']['ratings']> {
    return (await this.api.query(PlayerRatingsDocument, { id })).ratings;
  }

  /** One page, newest first. */
  async history(
    id: string,
    wish: Omit<RatingHistoryQueryVariables, 'id'> = {},
  ): Promise<RatingHistoryQuery['player']['ratingHistory']> {
    return (await this.api.query(RatingHistoryDocument, { ...wish, id })).ratingHistory;
  }
}
