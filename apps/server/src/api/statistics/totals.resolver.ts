import type { Player } from '@gaigel/accounts';
import { type PlayerStatistics } from '@gaigel/read-models';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { ViewerId } from '../../transport/graphql/caller';
import { PlayerType } from '../players/player.types';
import type { ReadServices } from '../../transport/reading/read-services';
import { Reads } from '../../transport/reading/reader';
import { PlayerStatisticsType } from './totals.types';
import { WAIT_FOR_ARG, waitForHand } from '../archive/wait-for-hand';

@Resolver(() => PlayerType)
export class TotalsResolver {
  @ResolveField(() => PlayerStatisticsType, {
    description: 'Plain totals over their finished hands. `playerReport` has rates, filters and much more.',
  })
  async statistics(
    @Reads() reads: ReadServices,
    @Parent() player: Player,
    @ViewerId() viewerId: string | null,
    @Args('waitFor', WAIT_FOR_ARG) waitFor?: string | null,
  ): Promise<PlayerStatistics> {
    if (waitFor) await waitForHand(reads, waitFor);
    return reads.archive.playerStatistics(player.id, viewerId);
  }
}
