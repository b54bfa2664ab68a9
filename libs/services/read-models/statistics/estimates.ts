/** A rate or a mean, with its 95% confidence interval. A figure is null if there are too few samples for it. */
export interface Estimate {
  count: number;
  total: number;
  value: number | null;
  low: number | null;
  high: number | null;
}

const Z = 1.959963984540054;
/** The quantiles of Student's t for 1 to 9 degrees of freedom, where the series in `tQuantile` is too coarse. */
const FIRST_T_QUANTILES = [12.7062, 4.30265, 3.18245, 2.77645, 2.57058, 2.44691, 2.36462, 2.306, 2.26216];

/** Estimates a rate, with Wilson's score interval. */
export function rateOf(total: number, count: number): Estimate {
  if (count === 0) return { count, total, value: null, low: null, high: null };
  const centre = (total + Z ** 2 / 2) / (count + Z ** 2);
  const margin = (Z * Math.sqrt((total * (count - total)) / count + Z ** 2 / 4)) / (count + Z ** 2);
  const [low, high] = [total === 0 ? 0 : centre - margin, total === count ? 1 : centre + margin];
  return { count, total, value: total / count, low, high };
}

/**
 * Estimates a mean, with Student's interval. No metric can be negative, so the interval's lower end is at least zero.
 */
export function meanOf(total: number, squares: number, count: number): Estimate {
  const value = count === 0 ? null : total / count;
  if (value === null || count === 1) return { count, total, value, low: null, high: null };
  const variance = Math.max(squares - total * value, 0) / (count - 1);
  const margin = tQuantile(count - 1) * Math.sqrt(variance / count);
  return { count, total, value, low: Math.max(value - margin, 0), high: value + margin };
}

/** The 97.5% quantile of Student's t, by Fisher's expansion around the normal quantile. */
function tQuantile(degrees: number): number {
  return (
    FIRST_T_QUANTILES[degrees - 1] ??
    Z +
      (Z ** 3 + Z) / (4 * degrees) +
      (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * degrees ** 2) +
      (3 * Z ** 7 + 19 * Z ** 5 + 17 * Z ** 3 - 15 * Z) / (384 * degrees ** 3)
  );
}

/** The chance that a standard normal value exceeds `z`, to seven decimals. */
export function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  const t = 1 / (1 + 0.2316419 * z);
  const series = [1.330274429, -1.821255978, 1.781477937, -0.356563782, 0.31938153].reduce(
    (sum, coefficient) => (sum + coefficient) * t,
    0,
  );
  return (series * Math.exp(-(z ** 2) / 2)) / Math.sqrt(2 * Math.PI);
}

/**
 * The chance that a chi-square value exceeds the statistic. It uses Wilson and Hilferty's approximation, which needs
 * many degrees of freedom.
 */
export function chiSquareTail(statistic: number, degrees: number): number {
  const variance = 2 / (9 * degrees);
  return normalTail((Math.cbrt(statistic / degrees) - 1 + variance) / Math.sqrt(variance));
}
