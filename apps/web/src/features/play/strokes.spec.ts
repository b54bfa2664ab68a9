import { strokesFor } from './strokes';

it.each([
  [[0, 0], []],
  [
    [1, 1, 3, 4],
    [1, 2, 1],
  ],
  [
    [1, 3, 2],
    [1, 1],
  ],
  [[2, 3, 1], [1]],
  [[2, 4, 0], []],
  [[3], [1, 1, 1]],
])('draws the scores %j as %j', (scores, marks) => {
  expect(strokesFor(scores)).toEqual(marks);
});
