import { type Player, Players } from '@gaigel/accounts';
import { type LeaderboardEntry, Ratings } from '@gaigel/read-models';
import { Args, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { type Connection, connectionOf } from '../graphql/paging';
import { PlayerType } from '../players/player.types';
import {
  checkedSizedPage,
  LeaderboardArgs,
  LeaderboardConnection,
  LeaderboardEntryType,
} from './ratings.types';

@Resolver(() => LeaderboardEntryType)
export class LeaderboardResolver {
  constructor(
    private readonly ratings: Ratings,
    private readonly accounts: Players,
  ) {}

  @Query(() => LeaderboardConnection, {
    description: 'The ratings at one table size, best first. Bot accounts are listed apart.',
  })
  async leaderboard(@Args() args: LeaderboardArgs): Promise<Connection<LeaderboardEntry>> {
    return connectionOf(await this.ratings.leaderboard(args, checkedSizedPage(args)));
  }

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'Null in the moment between an erasure and the removal of the line.',
  })
  player(@Parent() { playerId }: LeaderboardEntry): Promise<Player | null> {
    return this.accounts.find(playerId);
  }
}
