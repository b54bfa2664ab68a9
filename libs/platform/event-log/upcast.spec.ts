import type { Commit } from './commit';
import { COMMIT_FORMAT, upcast, type Upcaster } from './upcast';

const commitOf = (format: number) => ({ format, stream: 'table-a', events: [] }) as unknown as Commit;
const adding =
  (word: string): Upcaster =>
  (commit) => ({ ...commit, events: [...commit.events, word] });

it('takes a commit through the steps that follow its format, in order', () => {
  const steps = [adding('to 2'), adding('to 3')];
  expect([1, 2, 3].map((format) => upcast(commitOf(format), steps))).toMatchObject([
    { format: 3, writtenFormat: 1, events: ['to 2', 'to 3'] },
    { format: 3, writtenFormat: 2, events: ['to 3'] },
    { format: 3, events: [] },
  ]);
});

it('brings the first format to the one that is written', () => {
  expect(upcast(commitOf(1)).format).toBe(COMMIT_FORMAT);
});

it('takes whoever named a seat in an import of format 1 for its importer', () => {
  const upcastEvent = (event: unknown) =>
    upcast({ ...commitOf(1), stream: 'import-a', events: [event] }).events[0];
  const own = { seat: 1, playerId: 'anna', isBot: false };
  expect([{ own }, { own: null }, null].map(upcastEvent)).toEqual([
    { own, importerId: 'anna' },
    { own: null, importerId: null },
    { importerId: null },
  ]);
});
