import { type Commit, upcast } from '@gaigel/event-log';
import { OPTION_CATALOGUE } from '@gaigel/rules';
import { COMMIT_FORMAT, UPCASTERS, upcastersOf } from '.';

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

describe('a new option', () => {
  const steps = { 2: (events: unknown[]) => events };
  const option = { values: [0, 20], standard: 0, sinceFormat: 3, description: '' };
  const rules = { preset: 'standard', options: { players: 4 } };
  const eventsWith = (held: object) => [
    { type: 'TableCreated', hostId: null, settings: { rules: held } },
    { type: 'QueueOpened', rules: held },
    { type: 'HandImported', events: [{ type: 'CardsDealt', deck: ['HA'], ...held }] },
  ];

  it('raises the format, and gives older settings, queues and deals its standard value', () => {
    const commit = { ...commitOf(2), events: eventsWith(rules) };
    expect(upcast(commit, upcastersOf(steps, { bonus: option }))).toEqual({
      ...commit,
      format: 3,
      writtenFormat: 2,
      events: eventsWith({ ...rules, options: { players: 4, bonus: 0 } }),
    });
  });

  it('cannot skip a format', () => {
    expect(() => upcastersOf(steps, { bonus: { ...option, sinceFormat: 4 } })).toThrow('format 3');
  });

  it('must name its `sinceFormat`, which only the 24 original options lack', () => {
    expect(Object.values(OPTION_CATALOGUE).filter((declared) => !('sinceFormat' in declared))).toHaveLength(
      24,
    );
  });
});
