import type { Texts } from '../language/texts';
import { periodOfKey, placeOfKey, startOfPlace } from './periods';

/** Names a day, week or month by its key. The short form is for an axis. */
export type PeriodNamer = (key: string, form?: 'short') => string;

function namerFor(locale: string, week: string): PeriodNamer {
  // The formatters are created once, since a long range has thousands of days to name.
  const formatOf = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
    new Intl.DateTimeFormat(locale, { timeZone: 'UTC', month: 'short', ...options });
  const day = formatOf({ day: 'numeric', year: 'numeric' });
  const shortDay = formatOf({ day: 'numeric' });
  const month = formatOf({ year: 'numeric' });
  return (key, form) => {
    const period = periodOfKey(key);
    const start = startOfPlace(period, placeOfKey(key));
    if (period === 'month') return month.format(start);
    if (period === 'day') return (form ? shortDay : day).format(start);
    const [year, number] = key.split('-W').map(Number);
    return form ? `${week} ${number}` : `${week} ${number}/${year} (${shortDay.format(start)})`;
  };
}

export const PERIOD_NAMES: Texts<PeriodNamer> = {
  en: namerFor('en-GB', 'Week'),
  de: namerFor('de-DE', 'KW'),
};
