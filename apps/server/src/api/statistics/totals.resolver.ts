import type { Player } from '@gaigel/accounts';
import type { PlayerStatistics } from '@gaigel/read-models';
import { Args, Int, ObjectType, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { ViewerId } from '../../transport/graphql/caller';
import { Cost, COSTS } from '../../transport/graphql/field-limits';
import { NonNullField } from '../../transport/graphql/fields';
import { Reads } from '../../transport/reading/reader';
import { WAIT_FOR_ARG, waitForHand } from '../archive/find-hand';
import { PlayerType } from '../players/player.types';
import type { StatisticsReads } from './reads';

@ObjectType('PlayerStatistics', {
  description:
    "Totals over a player's finished hands. Private hands count only when players ask for their own; imported hands and a stand-in's moves never.",
})
class PlayerStatisticsType {
  @NonNullField(() => Int, 'Hands that they were dealt.') hands!: number;
  @NonNullField(() => Int, 'Hands in which their side came first.') wins!: number;
  @NonNullField(() => Int, "Their side's points, from tricks, melds and bonuses.") points!: number;
  @NonNullField(() => Int, 'Their twenties and forties together.') melds!: number;
  @NonNullField(() => Int, 'Their pairs in a plain suit.') twenties!: number;
  @NonNullField(() => Int, 'Their pairs in trumps.') forties!: number;
  @NonNullField(() => Int, 'Their `rob` moves.') robs!: number;
  @NonNullField(() => Int, 'Their Aus calls, true and false.') ausCalls!: number;
  @NonNullField(() => Int, 'Their Aus calls below 101.') falseAusCalls!: number;
  @NonNullField(() => Int, 'Hands that their side won as a Gigackel.') gigackelGiven!: number;
  @NonNullField(() => Int, 'Hands that their side lost as a Gigackel.') gigackelTaken!: number;
}

@Resolver(() => PlayerType)
export class TotalsResolver {
  @ResolveField(() => PlayerStatisticsType, {
    description: 'Plain totals over their finished hands. `playerReport` has rates, filters and much more.',
  })
  @Cost(COSTS.databaseRead)
  async statistics(
    @Reads() reads: StatisticsReads,
    @Parent() player: Player,
    @ViewerId() viewerId: string | null,
    @Args('waitFor', WAIT_FOR_ARG) waitFor?: string | null,
  ): Promise<PlayerStatistics> {
    if (waitFor) await waitForHand(reads, waitFor);
    return reads.archive.playerStatistics(player.id, viewerId);
  }
}
