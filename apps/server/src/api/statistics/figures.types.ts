import {
  type Estimate,
  estimatesOf,
  type Group,
  METRIC_NAMES,
  type MetricName,
  METRICS,
} from '@gaigel/read-models';
import { type ArgsOptions, Float, Int, ObjectType } from '@nestjs/graphql';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { checkedPage, MAX_PAGE_SIZE } from '../../transport/graphql/paging';

@ObjectType('Estimate', {
  description:
    "A rate or a mean, with its count and its 95% interval: Wilson's for a rate, Student's for a mean.",
})
export class EstimateType {
  @NonNullField(() => Int, 'The number of cases that the estimate is based on.') count!: number;
  @NonNullField(() => Float, 'The number of hits for a rate, or the sum of the values for a mean.')
  total!: number;
  @NullableField(() => Float, '`total` divided by `count`, or null if there is no case.') value!:
    number | null;
  @NullableField(
    () => Float,
    'The lower end of the 95% interval. It is null if there is no case, and for the mean of a single case.',
  )
  low!: number | null;
  @NullableField(() => Float, 'The upper end of the 95% interval. It is null whenever `low` is.') high!:
    number | null;
}

@ObjectType('Metrics', { description: 'Every metric, measured over the same hands.' })
export class MetricsType {}

export function describeMetric(name: MetricName): string {
  return `A ${METRICS[name].kind}. ${METRICS[name].description}`;
}

for (const name of METRIC_NAMES)
  NonNullField(() => EstimateType, describeMetric(name))(MetricsType.prototype, name);

@ObjectType({ description: 'A group of hands that share one value of a dimension.' })
export class MetricsGroup {
  @NonNullField(() => String, 'The value that the hands share, such as `2025-03` or `true`.') key!: string;
  @NonNullField(() => Int, 'The number of hands in the group.') hands!: number;
  @NonNullField(() => MetricsType, 'The metrics of the hands in the group.') metrics!: Record<
    MetricName,
    Estimate
  >;
}

export function metricsGroupOf({ keys: [key], hands, tally }: Group): MetricsGroup {
  return { key: key!, hands, metrics: estimatesOf(tally) };
}

export function firstArg(items: string): ArgsOptions {
  return {
    type: () => Int,
    nullable: true,
    description: `How many ${items} to return, from 1 to ${MAX_PAGE_SIZE}. By default all are returned.`,
  };
}

export function checkedFirst(first?: number | null): number | undefined {
  return typeof first === 'number' ? checkedPage({ first }).first : undefined;
}
