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
import { checkedPage, LARGEST_PAGE } from '../../transport/graphql/paging';

@ObjectType('Estimate', {
  description:
    "A rate or a mean, with its count and its 95% interval: Wilson's for a rate, Student's for a mean.",
})
export class EstimateType {
  @NonNullField(() => Int, 'How many cases it rests on.') count!: number;
  @NonNullField(() => Float, 'For a rate, the cases that were hits. For a mean, the sum.') total!: number;
  @NullableField(() => Float, '`total` over `count`. Null without a case.') value!: number | null;
  @NullableField(() => Float, 'The lower end. Null without a case, and for the mean of one.') low!:
    number | null;
  @NullableField(() => Float, 'The upper end, null like `low`.') high!: number | null;
}

@ObjectType('Metrics', { description: 'Every metric, over the same hands.' })
export class MetricsType {}

export function describeMetric(name: MetricName): string {
  return `A ${METRICS[name].kind}. ${METRICS[name].description}`;
}

for (const name of METRIC_NAMES)
  NonNullField(() => EstimateType, describeMetric(name))(MetricsType.prototype, name);

@ObjectType({ description: 'The hands that have something in common.' })
export class MetricsGroup {
  @NonNullField(() => String, 'What they have in common, such as `2025-03` or `true`.') key!: string;
  @NonNullField(() => Int, 'How many they are.') hands!: number;
  @NonNullField(() => MetricsType, 'Their metrics.') metrics!: Record<MetricName, Estimate>;
}

export function metricsGroupOf({ keys: [key], hands, tally }: Group): MetricsGroup {
  return { key: key!, hands, metrics: estimatesOf(tally) };
}

export function firstArg(items: string): ArgsOptions {
  return {
    type: () => Int,
    nullable: true,
    description: `Only so many ${items}, from 1 to ${LARGEST_PAGE}. Without it, the list is whole.`,
  };
}

export function checkedFirst(first?: number | null): number | undefined {
  return typeof first === 'number' ? checkedPage({ first }).first : undefined;
}
