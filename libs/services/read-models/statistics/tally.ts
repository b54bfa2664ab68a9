import { type Estimate, meanOf, rateOf } from './estimates';
import type { HandFacts, MatchFacts, Participant, SeatFacts } from './facts';
import { type Metric, METRIC_NAMES, type MetricName, METRICS } from './metrics';

/**
 * Whole numbers that add up over hands; zeros are left out. Under a metric's name is the sum of its samples,
 * under `…Squares` that of their squares, and under `…Count`, `hands`, `sides` or `seats` their number.
 */
export type Tally = Record<string, number>;

const COUNTERS = Object.fromEntries(
  METRIC_NAMES.map((name) => {
    const count = { hand: 'hands', side: 'sides', seat: 'seats', occasion: `${name}Count` }[
      METRICS[name].per
    ];
    return [name, { count, squares: `${name}Squares` }];
  }),
) as Record<MetricName, { count: string; squares: string }>;

/** The counters that the estimates of these metrics need, and the one for the number of hands. */
export function countersOf(names: MetricName[]): string[] {
  return [...new Set(['hands', ...names.flatMap((name) => [name, ...Object.values(COUNTERS[name])])])];
}

export function add(tally: Tally, counter: string, amount: number): void {
  if (amount !== 0) tally[counter] = (tally[counter] ?? 0) + amount;
}

export function addAll(tally: Tally, other: Tally, sign: 1 | -1 = 1): Tally {
  for (const counter in other) add(tally, counter, sign * other[counter]!);
  return tally;
}

/** Counts one hand, for some of its seats. What partners share counts once. */
export function tallyOf(hand: HandFacts, seats: SeatFacts[], names: MetricName[] = METRIC_NAMES): Tally {
  const sides = seats.filter(({ side }, index) => seats.findIndex((other) => other.side === side) === index);
  const tally: Tally = { hands: 1, sides: sides.length, seats: seats.length };
  if (hand.options.handSize === 4) tally.seatsWithFourCards = seats.length;
  for (const name of names) {
    const metric: Metric = METRICS[name];
    const { count, squares } = COUNTERS[name];
    const samples = samplesOf(metric, hand, metric.per === 'side' ? sides : seats);
    if (metric.per === 'occasion') add(tally, count, samples.length);
    for (const sample of samples) {
      add(tally, name, Number(sample));
      if (metric.kind === 'mean') add(tally, squares, Number(sample) ** 2);
    }
  }
  return tally;
}

function samplesOf(metric: Metric, hand: HandFacts, seats: SeatFacts[]): (number | boolean)[] {
  if (metric.per === 'hand') return [metric.sample(hand)];
  if (metric.per === 'occasion') return seats.flatMap((seat) => metric.samples(seat));
  return seats.map((seat) => metric.sample(seat, hand));
}

export function matchTallyOf({ aborted }: MatchFacts, seats: Participant[]): Tally {
  return aborted ? { aborted: 1 } : { finished: 1, won: Number(seats.some(({ won }) => won)) };
}

export function estimateOf(tally: Tally, name: MetricName): Estimate {
  const { kind, scale = 1 }: Metric = METRICS[name];
  const { count, squares } = COUNTERS[name];
  const [samples, sum] = [tally[count] ?? 0, tally[name] ?? 0];
  return kind === 'rate'
    ? rateOf(sum, samples)
    : meanOf(sum / scale, (tally[squares] ?? 0) / scale ** 2, samples);
}

export function estimatesOf(tally: Tally): Record<MetricName, Estimate> {
  const estimates = METRIC_NAMES.map((name) => [name, estimateOf(tally, name)]);
  return Object.fromEntries(estimates) as Record<MetricName, Estimate>;
}
