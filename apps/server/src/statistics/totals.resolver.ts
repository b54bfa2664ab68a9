import type { Player } from '@gaigel/accounts';
import { Archive, type PlayerStatistics } from '@gaigel/read-models';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { ViewerId } from '../graphql/caller';
import { PlayerType } from '../players/player.types';
import { PlayerStatisticsType } from './totals.types';
import { ARCHIVE_PATIENCE_MS, WAIT_FOR_ARG } from '../archive/wait-for-hand';

@Resolver(() => PlayerType)
export class TotalsResolver {
  constructor(private readonly archive: Archive) {}

  @ResolveField(() => PlayerStatisticsType, {
    description: 'Plain totals over their finished hands. `playerReport` has rates, filters and much more.',
  })
  async statistics(
    @Parent() player: Player,
    @ViewerId() viewerId: string | null,
    @Args('waitFor', WAIT_FOR_ARG) waitFor?: string | null,
  ): Promise<PlayerStatistics> {
    if (waitFor) await this.archive.waitForHand(waitFor, ARCHIVE_PATIENCE_MS);
    return this.archive.playerStatistics(player.id, viewerId);
  }
}
