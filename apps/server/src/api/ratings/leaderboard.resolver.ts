import { AccessLog, type Player, Players } from '@gaigel/accounts';
import { type Leaderboard, type LeaderboardEntry, rankedPage } from '@gaigel/read-models';
import { Args, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { type Connection, connectionOf, MAX_PAGE_SIZE, type Page } from '../../transport/graphql/paging';
import { Reads } from '../../transport/reading/reader';
import { PlayerType } from '../players/player.types';
import {
  checkedSizedPage,
  LeaderboardArgs,
  LeaderboardConnection,
  LeaderboardEntryType,
} from './ratings.types';
import type { RatingReads } from './reads';

@Resolver(() => LeaderboardEntryType)
export class LeaderboardResolver {
  constructor(
    private readonly accounts: Players,
    private readonly accessLog: AccessLog,
  ) {}

  @Query(() => LeaderboardConnection, {
    description:
      'The ratings at one table size, best first. Bot accounts are listed apart, and banned players not at all.',
  })
  async leaderboard(
    @Reads() reads: RatingReads,
    @Args() args: LeaderboardArgs,
  ): Promise<Connection<LeaderboardEntry>> {
    const { players, bots, withProvisional } = args;
    return connectionOf(
      await this.withoutBanned(reads, { players, bots, withProvisional }, checkedSizedPage(args)),
    );
  }

  @ResolveField(() => PlayerType, {
    nullable: true,
    description:
      'The player, or null in the moment between an erasure or a ban and the removal of their line.',
  })
  player(@Parent() { playerId }: LeaderboardEntry): Promise<Player | null> {
    return this.accounts.find(playerId);
  }

  /**
   * Reads a page without banned players, with full pages and consecutive ranks. The stored ratings ignore bans, so
   * that an unban has nothing to restore.
   */
  private async withoutBanned(
    { ratings }: RatingReads,
    board: Leaderboard,
    { first, after }: { first: number; after: string | undefined },
  ): Promise<Page<LeaderboardEntry>> {
    let page = await ratings.leaderboard(board, { first: first + 1, after });
    const shown: LeaderboardEntry[] = [];
    for (;;) {
      for (const { node } of page.edges) {
        if (this.accessLog.of(node.playerId).status === 'active') shown.push(node);
      }
      if (shown.length > first || !page.hasNextPage) break;
      page = await ratings.leaderboard(board, { first: MAX_PAGE_SIZE, after: page.edges.at(-1)!.cursor });
    }
    return rankedPage(board, shown, { first, after });
  }
}
