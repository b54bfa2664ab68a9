import { fit } from './fit';

const item = { width: 300, height: 40 };
const box = { width: 600, height: 600 };

it.each([
  [0, { scale: 1.6, columns: 1, rows: 1 }],
  [5, { scale: 1.6, columns: 1, rows: 5 }],
  [12, { scale: 1.25, columns: 1, rows: 12 }],
  [21, { scale: 1, columns: 2, rows: 11 }],
  [31, { scale: 0.9, columns: 2, rows: 16 }],
  [300, { scale: 0.8, columns: 2, rows: 18 }],
])('lays out %i items', (count, expected) => {
  expect(fit(count, item, box)).toEqual(expected);
});

it('shows one item at a time in a box that is too small for any', () => {
  expect(fit(3, item, { width: 0, height: 0 })).toMatchObject({ columns: 1, rows: 1 });
});

it('does not enlarge a few items beyond the width of the box', () => {
  expect(fit(2, item, { ...box, width: 340 }).scale).toBe(1.1);
});
