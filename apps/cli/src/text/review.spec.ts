import type { Review } from '@gaigel/bots';
import { formatReview } from './review';

it.each([
  { chances: [0.785, 0.215], told: ['79%', '21%'] },
  { chances: [1 / 3, 1 / 3, 1 / 3], told: ['33%', '34%', '33%'] },
])('rounds $chances so that the sides add up to 100%', ({ chances, told }) => {
  const lesson = { verdict: 'wellPlayed', costliest: null, balance: {} };
  const seats = chances.map(() => ({ accuracy: null, decisions: 0, marks: {}, lesson }));
  const lines = formatReview({ chances, seats, moves: [], missed: [] } as unknown as Review, [], false);
  expect(lines.find((line) => line.endsWith('The deal'))!.match(/\d+%/g)).toEqual(told);
});
