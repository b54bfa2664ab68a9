// The server has put each hand into a day, week or month of the reader's time zone. Here those are only keys of a
// calendar, so all arithmetic is in UTC, where every day is equally long.

export const PERIODS = ['day', 'week', 'month'] as const;
export type Period = (typeof PERIODS)[number];

const DAY_MS = 86_400_000;
const WEEK_MS = 7 * DAY_MS;
/** Time is counted from a Thursday, which is also the day that decides the year of an ISO week. */
const MONDAY_TO_THURSDAY_MS = 3 * DAY_MS;

export function isPeriod(dimension: string | undefined): dimension is Period {
  return PERIODS.some((period) => period === dimension);
}

/** Returns the period of a key such as `2025-03-01`, `2025-W09` or `2025-03`. */
export function periodOfKey(key: string): Period {
  if (key.includes('W')) return 'week';
  return key.length === '2025-03'.length ? 'month' : 'day';
}

/** Numbers the periods so that each is one more than the one before it. */
export function placeOfKey(key: string): number {
  const [year, number] = key.replace('W', '').split('-').map(Number) as [number, number];
  switch (periodOfKey(key)) {
    case 'day':
      return Date.parse(key) / DAY_MS;
    case 'week':
      return Math.ceil(Date.UTC(year) / WEEK_MS) + number - 1;
    case 'month':
      return 12 * year + number - 1;
  }
}

/** Returns midnight in UTC of the period's first day. */
export function startOfPlace(period: Period, place: number): Date {
  if (period === 'month') return new Date(Date.UTC(Math.floor(place / 12), place % 12));
  return new Date(period === 'day' ? place * DAY_MS : place * WEEK_MS - MONDAY_TO_THURSDAY_MS);
}

export function keyOfPlace(period: Period, place: number): string {
  if (period !== 'week')
    return startOfPlace(period, place)
      .toISOString()
      .slice(0, period === 'day' ? 10 : 7);
  const year = new Date(place * WEEK_MS).getUTCFullYear();
  return `${year}-W${String(place - placeOfKey(`${year}-W01`) + 1).padStart(2, '0')}`;
}

/**
 * Returns the months that begin between two places. A month may begin in the middle of a week, and its place is then a
 * fraction.
 */
export function monthsBetween(period: Period, first: number, last: number): { key: string; place: number }[] {
  const [from, until] = [startOfPlace(period, first), startOfPlace(period, last)];
  const months = [];
  for (let month = 12 * from.getUTCFullYear() + from.getUTCMonth(); ; month++) {
    const start = startOfPlace('month', month);
    if (start > until) return months;
    const place =
      period === 'month'
        ? month
        : first + (start.getTime() - from.getTime()) / (period === 'day' ? DAY_MS : WEEK_MS);
    if (start >= from) months.push({ key: keyOfPlace('month', month), place });
  }
}

/**
 * Chooses the default period, given the months with play. It is the day, until those span enough months to make a
 * curve.
 */
export function periodFor(months: string[]): Period {
  const places = months.map(placeOfKey);
  return Math.max(...places) - Math.min(...places) >= 3 ? 'month' : 'day';
}
