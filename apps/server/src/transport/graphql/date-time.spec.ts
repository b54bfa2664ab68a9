import { DateTime } from './date-time';

it.each([
  ['2025-03-01', '2025-03-01T00:00:00.000Z'],
  ['2025-03-01T19:00:00Z', '2025-03-01T19:00:00.000Z'],
  ['2025-03-01T19:00:00.250+01:00', '2025-03-01T18:00:00.250Z'],
])('reads %s as %s', (input, time) => {
  expect(DateTime.serialize(DateTime.parseValue(input))).toBe(time);
});

it.each(['1.3.2025', '03/01/2025', '2025-03-01T19:00:00', '2025-02-30', '5', 1740855600])(
  'refuses %j rather than guess, and shows the spelling',
  (input) => {
    expect(() => DateTime.parseValue(input)).toThrow('2025-03-01T19:00:00Z');
  },
);
