import { usePreferences } from '../preferences/preferences';

export const PERIODS = ['day', 'month'] as const;
export type Period = (typeof PERIODS)[number];

/** How many periods with play a chart goes back. */
export const PERIODS_SHOWN: Record<Period, number> = { day: 60, month: 36 };

const MONTH_KEY_LENGTH = '2025-03'.length;

/** Every key from the first to the last, so that an axis also shows the times without play. */
export function withoutGaps(keys: string[]): string[] {
  const all = keys.slice(0, 1);
  while (all.length > 0 && all.at(-1)! < keys.at(-1)!) all.push(nextAfter(all.at(-1)!));
  return all;
}

function nextAfter(key: string): string {
  const date = new Date(key);
  if (key.length === MONTH_KEY_LENGTH) date.setUTCMonth(date.getUTCMonth() + 1);
  else date.setUTCDate(date.getUTCDate() + 1);
  return date.toISOString().slice(0, key.length);
}

/** For keys such as `2025-03` and `2025-03-01`. The short form is for an axis. */
export function usePeriodNames(): (key: string, form?: 'short') => string {
  const locale = usePreferences().language === 'de' ? 'de-DE' : 'en-GB';
  return (key, form) => {
    const isMonth = key.length === MONTH_KEY_LENGTH;
    return new Date(key).toLocaleDateString(locale, {
      timeZone: 'UTC',
      day: isMonth ? undefined : 'numeric',
      month: 'short',
      year: isMonth || !form ? 'numeric' : undefined,
    });
  };
}

/** Days, until there is play in enough months to make a curve. */
export function periodFor(monthsWithPlay: number): Period {
  return monthsWithPlay > 3 ? 'month' : 'day';
}
