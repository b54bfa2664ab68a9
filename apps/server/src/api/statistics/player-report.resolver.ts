import { AccessLog, type Player, Players } from '@gaigel/accounts';
import {
  type Companion,
  type Estimate,
  estimatesOf,
  luckOf,
  type MetricName,
  rateOf,
  selectionOf,
  type Streaks,
} from '@gaigel/read-models';
import { invalidInput } from '@gaigel/refusal';
import { Args, ID, Info, Int, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import type { GraphQLResolveInfo } from 'graphql';
import { ViewerId } from '../../transport/graphql/caller';
import { ListLength } from '../../transport/graphql/field-limits';
import { Reads } from '../../transport/reading/reader';
import { WAIT_FOR_ARG, waitForHand } from '../archive/find-hand';
import { excludingErased } from '../archive/without-erased';
import { PlayerType } from '../players/player.types';
import {
  checkedFirst,
  EstimateType,
  firstArg,
  MetricsGroup,
  metricsGroupOf,
  MetricsType,
} from './figures.types';
import { FILTER_ARG, filterOf, StatisticsFilterInput } from './filter.input';
import { CompanionType, LuckType, OpeningFigures, PlayerReport, StreaksType } from './player-report.types';
import type { StatisticsReads } from './reads';
import { checkPlayerExists, type Report, reportOn, selectedMetrics, withinRowBudget } from './report';

const MAX_HANDS_IN_STREAKS = 100_000;

@Resolver(() => PlayerReport)
export class PlayerReportResolver {
  constructor(
    private readonly players: Players,
    private readonly accessLog: AccessLog,
  ) {}

  @Query(() => PlayerReport, {
    description: "A player's statistics. An unknown player fails with `NOT_FOUND`.",
  })
  async playerReport(
    @Reads() reads: StatisticsReads,
    @ViewerId() viewerId: string | null,
    @Args('playerId', { type: () => ID, description: "The player's id." }) playerId: string,
    @Args('filter', FILTER_ARG) filter?: StatisticsFilterInput | null,
    @Args('waitFor', WAIT_FOR_ARG) waitFor?: string | null,
  ): Promise<Report> {
    const selection = selectionOf(playerId, viewerId, excludingErased(filterOf(filter), this.accessLog));
    await checkPlayerExists(this.players, playerId);
    if (waitFor) await waitForHand(reads, waitFor);
    return reportOn(selection, reads.statistics);
  }

  @ResolveField(() => Int, { description: 'The number of hands that the player was dealt.' })
  async hands(@Parent() report: Report): Promise<number> {
    return (await report.total()).hands ?? 0;
  }

  @ResolveField(() => EstimateType, {
    description:
      "The share of the player's matches that they won. A draw is no win, nor is a match that they left for good or in which a stand-in played most of their cards.",
  })
  matchWinRate(@Parent() { selection, statistics }: Report): Promise<Estimate> {
    return statistics.matches(selection);
  }

  @ResolveField(() => MetricsType, { description: 'Every metric, over all these hands.' })
  async metrics(@Parent() report: Report): Promise<Record<MetricName, Estimate>> {
    return estimatesOf(await report.total());
  }

  @ResolveField(() => LuckType, { description: "The player's cards, compared with a fair deal." })
  async luck(@Parent() report: Report): Promise<LuckType> {
    return luckOf(await report.total());
  }

  @ResolveField(() => [OpeningFigures], {
    description: 'Each opening that the player made, and how it fared.',
  })
  async openings(@Parent() { selection, statistics }: Report): Promise<OpeningFigures[]> {
    const made = (await statistics.insights(selection, { metric: 'openingWinRate', by: 'opening' }))
      .map(({ key, estimate }) => ({ opening: key, winRate: estimate }))
      .filter(({ winRate }) => winRate.count > 0);
    const all = made.reduce((sum, { winRate }) => sum + winRate.count, 0);
    return made.map((figures) => ({ ...figures, share: rateOf(figures.winRate.count, all) }));
  }

  @ResolveField(() => StreaksType, {
    description: 'Runs of wins and losses, by the time that each hand ended.',
  })
  streaks(
    @Parent() { selection, statistics }: Report,
    @Args('latest', {
      type: () => Int,
      defaultValue: 100,
      description: `How many of the player's latest hands to look at, from 1 to ${MAX_HANDS_IN_STREAKS}.`,
    })
    latest: number,
  ): Promise<Streaks> {
    if (latest < 1 || latest > MAX_HANDS_IN_STREAKS) {
      throw invalidInput('latest', `"latest" must be from 1 to ${MAX_HANDS_IN_STREAKS} hands.`);
    }
    return statistics.streaks(selection, latest);
  }

  @ResolveField(() => [MetricsGroup], {
    description: 'The metrics for each month in which the player played, newest first.',
  })
  @ListLength(24)
  async form(
    @Reads() reads: StatisticsReads,
    @Parent() { selection, statistics }: Report,
    @Info() info: GraphQLResolveInfo,
    @Args('first', firstArg('of the latest months')) first?: number | null,
  ): Promise<MetricsGroup[]> {
    const latest = checkedFirst(first);
    const months = statistics
      .split(selection, ['month'], selectedMetrics(info))
      .then((all) => all.slice(0, latest));
    return (await withinRowBudget(reads, months)).map(metricsGroupOf);
  }

  @ResolveField(() => [CompanionType], { description: 'Partners with an account, most hands first.' })
  @ListLength(50)
  partners(
    @Reads() reads: StatisticsReads,
    @Parent() { selection, statistics }: Report,
    @Args('first', firstArg('partners')) first?: number | null,
  ): Promise<Companion[]> {
    return withinRowBudget(reads, statistics.companions(selection, 'partner', checkedFirst(first)));
  }

  @ResolveField(() => [CompanionType], { description: 'Opponents with an account, most hands first.' })
  @ListLength(50)
  opponents(
    @Reads() reads: StatisticsReads,
    @Parent() { selection, statistics }: Report,
    @Args('first', firstArg('opponents')) first?: number | null,
  ): Promise<Companion[]> {
    return withinRowBudget(reads, statistics.companions(selection, 'opponent', checkedFirst(first)));
  }
}

@Resolver(() => CompanionType)
export class CompanionResolver {
  constructor(private readonly players: Players) {}

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'The partner or opponent, or null if they are banned or have just been erased.',
  })
  player(@Parent() { playerId }: Companion): Promise<Player | null> {
    return this.players.find(playerId);
  }
}
