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

  /** Returns one page of the leaderboard, best first. */
  leaderboard(input: LeaderboardQueryVariables = {}): Promise<LeaderboardQuery['leaderboard']> {
    return this.api.query(LeaderboardDocument, input);
  }

  /** Returns one rating for each table size at which the player has played a rated match. */
  async of(id: string): Promise<PlayerRatingsQuery['player']['ratings']> {
    return (await this.api.query(PlayerRatingsDocument, { id })).ratings;
  }

  /** Returns one page of the changes to a player's rating, newest first. */
  async history(
    id: string,
    input: Omit<RatingHistoryQueryVariables, 'id'> = {},
  ): Promise<RatingHistoryQuery['player']['ratingHistory']> {
    return (await this.api.query(RatingHistoryDocument, { ...input, id })).ratingHistory;
  }
}
