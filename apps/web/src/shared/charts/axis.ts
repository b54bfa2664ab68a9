import type { PeriodNamer } from './period-names';
import { keyOfPlace, monthsBetween, type Period, periodOfKey, placeOfKey } from './periods';

export interface Tick {
  place: number;
  label: string;
}

/** A horizontal axis with a place for every key from the first to the last, whether or not it has a value. */
export interface Axis {
  first: number;
  last: number;
  ticks: Tick[];
  placeOf: (key: string) => number;
  /** On an axis of time, the period that one place stands for. */
  period?: Period;
}

/** On a phone, more places than this leave no room for a column or an interval at each. */
export const MAX_DISTINCT_PLACES = 62;

export function placesOf({ first, last }: Pick<Axis, 'first' | 'last'>): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function isLong({ first, last }: Pick<Axis, 'first' | 'last'>): boolean {
  return last - first >= MAX_DISTINCT_PLACES;
}

/** Returns an axis for keys that are multiples of the step, from 0 up to the highest. */
export function numberAxis(highest: number, step = 1): Axis {
  const range = { first: 0, last: highest / step };
  const ticks = placesOf(range).map((place) => ({ place, label: String(place * step) }));
  return { ...range, ticks, placeOf: (key) => Number(key) / step };
}

/**
 * Returns an axis for one or more keys, which are all days, all weeks or all months, in any order. A long axis labels
 * only months.
 */
export function timeAxis(keys: string[], nameOf: PeriodNamer): Axis {
  const sorted = keys.toSorted();
  const period = periodOfKey(sorted[0]!);
  const range = { first: placeOfKey(sorted[0]!), last: placeOfKey(sorted.at(-1)!) };
  const named = isLong(range)
    ? monthsBetween(period, range.first, range.last)
    : placesOf(range).map((place) => ({ place, key: keyOfPlace(period, place) }));
  const ticks = named.map(({ place, key }) => ({ place, label: nameOf(key, 'short') }));
  return { ...range, ticks, period, placeOf: placeOfKey };
}
