import type { Commit } from './commit';
import { upcast, type Upcaster } from './upcast';

const commitOf = (format: number) => ({ format, stream: 'a', events: [] }) as unknown as Commit;
const adding =
  (word: string): Upcaster =>
  (events) => [...events, word];

it('takes a commit through the steps that follow its format, in order', () => {
  const steps = [adding('to 2'), adding('to 3')];
  expect([1, 2, 3].map((format) => upcast(commitOf(format), steps))).toMatchObject([
    { format: 3, writtenFormat: 1, events: ['to 2', 'to 3'] },
    { format: 3, writtenFormat: 2, events: ['to 3'] },
    { format: 3, events: [] },
  ]);
});
