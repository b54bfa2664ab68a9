import { Temporal } from 'temporal-polyfill';
import { placesOf, timeAxis } from './axis';
import { movingAverage } from './moving-average';
import { PERIOD_NAMES } from './period-names';
import { keyOfPlace, placeOfKey, startOfPlace } from './periods';

it('numbers days, ISO weeks and months as the calendar does, through years of 52 and 53 weeks', () => {
  const start = Temporal.PlainDate.from('2019-12-23');
  const firstPlaces = [placeOfKey('2019-12-23'), placeOfKey('2019-W52'), placeOfKey('2019-12')];
  for (let days = 0; days < 3000; days += 5) {
    const date = start.add({ days });
    const week = `${date.yearOfWeek}-W${String(date.weekOfYear).padStart(2, '0')}`;
    const keys = [date.toString(), week, date.toString().slice(0, 7)];
    const steps = [days, Math.floor(days / 7), 12 * (date.year - 2019) + date.month - 12];
    const places = steps.map((step, index) => firstPlaces[index]! + step);

    expect(keys.map(placeOfKey)).toEqual(places);
    expect(
      (['day', 'week', 'month'] as const).map((period, index) => keyOfPlace(period, places[index]!)),
    ).toEqual(keys);
    expect(startOfPlace('week', places[1]!).toISOString().slice(0, 10)).toBe(
      date.subtract({ days: date.dayOfWeek - 1 }).toString(),
    );
  }
});

it('gives each day without play its place, also when the clocks change', () => {
  const { ticks } = timeAxis(['2025-04-01', '2025-03-29'], PERIOD_NAMES.de);
  expect(ticks.map(({ label }) => label)).toEqual(['29. März', '30. März', '31. März', '1. Apr.']);
});

it('names the months and years of a long axis, each at its first day', () => {
  const days = timeAxis(['2024-12-15', '2026-01-18'], PERIOD_NAMES.en);
  expect([placesOf(days).length, days.ticks.length]).toEqual([400, 13]);
  expect(days.ticks.at(-1)).toEqual({ place: days.last - 17, label: 'Jan 2026' });

  const weeks = timeAxis(['2025-W01', '2026-W20'], PERIOD_NAMES.en);
  expect(weeks.ticks[0]).toEqual({ place: expect.closeTo(weeks.first + 2 / 7), label: 'Jan 2025' });
});

it('names a week by its ISO year and its Monday', () => {
  expect(PERIOD_NAMES.de('2025-W01')).toBe('KW 1/2025 (30. Dez.)');
});

it('averages over cases rather than days, and not across a long gap', () => {
  const samples = [
    { place: 0, total: 9, count: 9 },
    { place: 1, total: 0, count: 1 },
    { place: 2, total: 1, count: 10 },
    { place: 50, total: 1, count: 4 },
  ];
  expect(movingAverage(samples, 3)).toEqual([0.9, 0.5, 1 / 11, 0.25]);
});
