import { type Commit, upcast } from '@gaigel/event-log';
import { COMMIT_FORMAT, UPCASTERS } from '.';

const commitOf = (format: number) => ({ format, stream: 'table-a', events: [] }) as unknown as Commit;

it('brings the first format to the one that is written', () => {
  expect(upcast(commitOf(1), UPCASTERS).format).toBe(COMMIT_FORMAT);
});

it('takes whoever named a seat in an import of format 1 for its importer', () => {
  const upcastEvent = (event: unknown) =>
    upcast({ ...commitOf(1), stream: 'import-a', events: [event] }, UPCASTERS).events[0];
  const own = { seat: 1, playerId: 'anna', isBot: false };
  expect([{ own }, { own: null }, null].map(upcastEvent)).toEqual([
    { own, importerId: 'anna' },
    { own: null, importerId: null },
    { importerId: null },
  ]);
});
