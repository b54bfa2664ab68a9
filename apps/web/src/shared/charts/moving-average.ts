export interface Sample {
  place: number;
  total: number;
  count: number;
}

/** The average spans about this share of an axis. */
const SHARE_OF_AXIS = 1 / 15;

/** Returns the width of the moving average. It is an odd number of places, so that it has a middle. */
export function averageWidthFor({ first, last }: { first: number; last: number }): number {
  return 2 * Math.round(((last - first) * SHARE_OF_AXIS) / 2) + 1;
}

/**
 * Returns the mean of all cases around each sample, so a busy day weighs more than a quiet one. The samples must be
 * sorted by place.
 */
export function movingAverage(samples: Sample[], width: number): number[] {
  let [start, end, total, count] = [0, 0, 0, 0];
  return samples.map(({ place }) => {
    for (; end < samples.length && samples[end]!.place < place + width / 2; end++) {
      total += samples[end]!.total;
      count += samples[end]!.count;
    }
    for (; samples[start]!.place < place - width / 2; start++) {
      total -= samples[start]!.total;
      count -= samples[start]!.count;
    }
    return total / count;
  });
}
