import { isFailure } from '@gaigel/client';
import { queries } from '../../../shared/session/client';
import { createStore, useStore } from '../../../shared/store';

// UTC is the fallback for a browser that cannot name its time zone.
const zone = createStore<string>(new Intl.DateTimeFormat().resolvedOptions().timeZone || 'UTC');

// A browser may know newer zones than the server does. Every page then counts in UTC, and says so.
queries.getQueryCache().subscribe(({ query }) => {
  const error: unknown = query.state.error;
  if (isFailure(error, 'INVALID_INPUT') && error.field === 'timeZone' && zone.get() !== 'UTC')
    zone.set('UTC');
});

/** Returns the time zone in which days begin and end on every page: the browser's, or else UTC. */
export function useTimeZone(): string {
  return useStore(zone);
}

/**
 * Returns the moment at which a day such as `2025-03-30`, or a later one, begins in the zone of `useTimeZone`. A day
 * may have 23 or 25 hours.
 */
export function startOfDay(timeZone: string, day: string, daysLater = 0): string {
  const [year, month, dayOfMonth] = day.split('-').map(Number) as [number, number, number];
  const parts = [year, month - 1, dayOfMonth + daysLater] as const;
  return (timeZone === 'UTC' ? new Date(Date.UTC(...parts)) : new Date(...parts)).toISOString();
}
