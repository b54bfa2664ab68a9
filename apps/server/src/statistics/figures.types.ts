import {
  type Estimate,
  estimatesOf,
  type Group,
  METRIC_NAMES,
  type MetricName,
  METRICS,
} from '@gaigel/read-models';
import { type ArgsOptions, Float, Int, ObjectType } from '@nestjs/graphql';
import { Always, Maybe } from '../graphql/fields';
import { checkedPage, LARGEST_PAGE } from '../graphql/paging';

@ObjectType('Estimate', {
  description:
    "A rate or a mean, with its count and its 95% interval: Wilson's for a rate, Student's for a mean.",
})
export class EstimateType {
  @Always(() => Int, 'How many cases it rests on.') count!: number;
  @Always(() => Float, 'For a rate, the cases that were hits. For a mean, the sum.') total!: number;
  @Maybe(() => Float, '`total` over `count`. Null without a case.') value!: number | null;
  @Maybe(() => Float, 'The lower end. Null without a case, and for the mean of one.') low!: number | null;
  @Maybe(() => Float, 'The upper end, null like `low`.') high!: number | null;
}

@ObjectType('Metrics', { description: 'Every metric, over the same hands.' })
export class MetricsType {}

export function describeMetric(name: MetricName): string {
  return `A ${METRICS[name].kind}. ${METRICS[name].description}`;
}

for (const name of METRIC_NAMES)
  Always(() => EstimateType, describeMetric(name))(MetricsType.prototype, name);

@ObjectType({ description: 'The hands that have something in common.' })
export class MetricsGroup {
  @Always(() => String, 'What they have in common, such as `2025-03` or `true`.') key!: string;
  @Always(() => Int, 'How many they are.') hands!: number;
  @Always(() => MetricsType, 'Their metrics.') metrics!: Record<MetricName, Estimate>;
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
