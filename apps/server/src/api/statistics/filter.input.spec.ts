import { selectionOf } from '@gaigel/read-models';
import { DateTime } from '../../transport/graphql/date-time';
import { filterOf } from './filter.input';

const fromOf = (from: string, timeZone?: string | null) =>
  filterOf({ from: DateTime.parseValue(from), timeZone }).from!.toISOString();

it("reads a day without a time in the filter's zone, and leaves a time as it is", () => {
  expect(fromOf('2025-07-01', 'Europe/Berlin')).toBe('2025-06-30T22:00:00.000Z');
  expect(fromOf('2025-07-01T00:00:00Z', 'Europe/Berlin')).toBe('2025-07-01T00:00:00.000Z');
  expect(fromOf('2025-07-01', null)).toBe('2025-07-01T00:00:00.000Z');
});

it('refuses an unknown zone, whether or not the question needs it', () => {
  expect(() => selectionOf(null, null, filterOf({ timeZone: 'Schwaben' }))).toThrow('"timeZone" must be');
});
