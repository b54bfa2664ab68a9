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
  @NonNullField(() => Int, 'The number of hands that the player was dealt.') hands!: number;
  @NonNullField(() => Int, "The number of hands in which the player's side came first.") wins!: number;
  @NonNullField(() => Int, "The points of the player's side, from tricks, melds and bonuses.")
  points!: number;
  @NonNullField(() => Int, "The number of the player's twenties and forties together.") melds!: number;
  @NonNullField(() => Int, 'The number of pairs that the player melded in a plain suit.') twenties!: number;
  @NonNullField(() => Int, 'The number of pairs that the player melded in trumps.') forties!: number;
  @NonNullField(() => Int, "The number of the player's `rob` moves.") robs!: number;
  @NonNullField(() => Int, "The number of the player's Aus calls, true and false.") ausCalls!: number;
  @NonNullField(() => Int, "The number of the player's Aus calls below 101.") falseAusCalls!: number;
  @NonNullField(() => Int, "The number of hands that the player's side won as a Gigackel.")
  gigackelGiven!: number;
  @NonNullField(() => Int, "The number of hands that the player's side lost as a Gigackel.")
  gigackelTaken!: number;
}

@Resolver(() => PlayerType)
export class TotalsResolver {
  @ResolveField(() => PlayerStatisticsType, {
    description:
      "Plain totals over the player's finished hands. `playerReport` has rates, filters and much more.",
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
