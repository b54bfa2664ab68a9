import { AccessLog, Players } from '@gaigel/accounts';
import {
  type Dimension,
  DIMENSIONS,
  type Estimate,
  estimateOf,
  METRIC_NAMES,
  type MetricName,
  selectionOf,
} from '@gaigel/read-models';
import { Args, ID, Int, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { findingNoErased } from '../archive/without-erased';
import { ViewerId } from '../graphql/caller';
import { Always, enumOf } from '../graphql/fields';
import type { ReadServices } from '../reading/read-services';
import { Reads } from '../reading/reader';
import { checkedFirst, describeMetric, EstimateType, firstArg } from './figures.types';
import {
  FILTER_ARG,
  filterOf,
  PLAYER_POPULATION,
  SERVER_POPULATION,
  StatisticsFilterInput,
} from './filter.input';
import { checkPlayerExists } from './report';

const MetricEnum = enumOf<string>(
  'Metric',
  'What an insight measures.',
  Object.fromEntries(METRIC_NAMES.map((name) => [name, describeMetric(name)])),
);
const DimensionEnum = enumOf('Dimension', 'What an insight is split by.', DIMENSIONS);

@ObjectType({ description: 'A metric at one value of a dimension.' })
class Insight {
  @Always(() => String, 'The value, such as `geElfen`, `4` or `2025-03`.') key!: string;
  @Always(() => Int, 'The hands that have it.') hands!: number;
  @Always(() => EstimateType, 'The metric in these hands.') estimate!: Estimate;
}

@Resolver()
export class InsightsResolver {
  constructor(
    private readonly players: Players,
    private readonly accessLog: AccessLog,
  ) {}

  @Query(() => [Insight], {
    description: `Any metric by any dimension, ordered by key; months and days newest first. ${PLAYER_POPULATION} ${SERVER_POPULATION}`,
  })
  async insights(
    @Reads() reads: ReadServices,
    @ViewerId() viewerId: string | null,
    @Args('metric', { type: () => MetricEnum, description: 'What to measure.' }) metric: MetricName,
    @Args('by', { type: () => DimensionEnum, description: 'What to split it by.' }) by: Dimension,
    @Args('first', firstArg('values', 12)) first: number,
    @Args('playerId', { type: () => ID, nullable: true, description: 'The player; without one, the server.' })
    playerId?: string | null,
    @Args('filter', FILTER_ARG) filter?: StatisticsFilterInput | null,
  ): Promise<Insight[]> {
    const selection = selectionOf(
      playerId ?? null,
      viewerId,
      findingNoErased(filterOf(filter), this.accessLog),
    );
    if (selection.playerId !== null) await checkPlayerExists(this.players, selection.playerId);
    const groups = await reads.statistics.split(selection, by, checkedFirst(first));
    return groups
      .slice(0, first)
      .map(({ key, hands, tally }) => ({ key, hands, estimate: estimateOf(tally, metric) }));
  }
}
