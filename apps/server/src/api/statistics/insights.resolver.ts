import { AccessLog, Players } from '@gaigel/accounts';
import {
  type Dimension,
  DIMENSIONS,
  type Estimate,
  type Insight,
  MAX_ROWS,
  METRIC_NAMES,
  type MetricName,
  selectionOf,
} from '@gaigel/read-models';
import { Args, ID, Int, ObjectType, Query, Resolver } from '@nestjs/graphql';
import { ViewerId } from '../../transport/graphql/caller';
import { Cost, COSTS, ListLength } from '../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { Reads } from '../../transport/reading/reader';
import { excludingErased } from '../archive/without-erased';
import { checkedFirst, describeMetric, EstimateType, firstArg } from './figures.types';
import {
  FILTER_ARG,
  filterOf,
  PLAYER_POPULATION,
  SERVER_POPULATION,
  StatisticsFilterInput,
} from './filter.input';
import type { StatisticsReads } from './reads';
import { checkPlayerExists, withinRowBudget } from './report';

const MetricEnum = enumOf<string>(
  'Metric',
  'What an insight measures.',
  Object.fromEntries(METRIC_NAMES.map((name) => [name, describeMetric(name)])),
);
const DimensionEnum = enumOf(
  'Dimension',
  "What an insight is split by. Times are those of the filter's `timeZone`.",
  DIMENSIONS,
);

@ObjectType('Insight', { description: 'A metric at one value of a dimension, or at one pair of values.' })
class InsightType {
  @NonNullField(() => String, 'The value of `by`, such as `geElfen`, `4` or `2025-03`.') key!: string;
  @NullableField(() => String, 'The value of `thenBy`, or null if that argument was not given.') thenKey!:
    string | null;
  @NonNullField(
    () => Int,
    "The number of hands with this value. In the server's figures by `position`, `trumpsDealt` or `acesDealt`, a hand counts under each value that one of its players has.",
  )
  hands!: number;
  @NonNullField(() => EstimateType, 'The metric in these hands.') estimate!: Estimate;
}

@Resolver()
export class InsightsResolver {
  constructor(
    private readonly players: Players,
    private readonly accessLog: AccessLog,
  ) {}

  @Query(() => [InsightType], {
    description: `Any metric by one or two dimensions, ordered by key; months, weeks and days newest first. A value without a hand is left out. More than ${MAX_ROWS} rows in one request fail with \`LIMIT_EXCEEDED\`. ${PLAYER_POPULATION} ${SERVER_POPULATION}`,
  })
  @Cost(COSTS.databaseRead)
  @ListLength(200, { splitBy: 'thenBy' })
  async insights(
    @Reads() reads: StatisticsReads,
    @ViewerId() viewerId: string | null,
    @Args('metric', { type: () => MetricEnum, description: 'The metric to measure.' }) metric: MetricName,
    @Args('by', { type: () => DimensionEnum, description: 'The dimension by which to split the metric.' })
    by: Dimension,
    @Args('thenBy', {
      type: () => DimensionEnum,
      nullable: true,
      description: 'A second dimension, by which to split each value of `by`.',
    })
    thenBy?: Dimension | null,
    @Args('first', firstArg('values of `by`')) first?: number | null,
    @Args('playerId', {
      type: () => ID,
      nullable: true,
      description: "The player whose hands are counted. Without one, the whole server's are.",
    })
    playerId?: string | null,
    @Args('filter', FILTER_ARG) filter?: StatisticsFilterInput | null,
  ): Promise<Insight[]> {
    const selection = selectionOf(
      playerId ?? null,
      viewerId,
      excludingErased(filterOf(filter), this.accessLog),
    );
    if (selection.playerId !== null) await checkPlayerExists(this.players, selection.playerId);
    const question = {
      metric,
      by,
      thenBy: thenBy ?? undefined,
      first: checkedFirst(first),
    };
    return withinRowBudget(reads, reads.statistics.insights(selection, question));
  }
}
