import { isDeepStrictEqual } from 'node:util';
import { TableUpdate } from '@gaigel/play';
import { unlessRefused } from '@gaigel/refusal';
import { isHandEvent, moveBehind, OPTION_CATALOGUE, OPTION_NAMES } from '@gaigel/rules';
import {
  eventsAfter,
  evolveTable,
  positionOf,
  type Table,
  type TableEvent,
  tableFrom,
  viewTable,
} from '@gaigel/table';
import fc from 'fast-check';
import { anyRules, SEED, seededRandom, upTo } from '../../../test/support/rules/random-hands';
import { randomTables } from '../../../test/support/table/random-tables';
import { Scene } from '../../../test/support/table/scene';
import { answering, EVENT_NAMES } from '../../../test/support/table/wire';
import { TableDocument } from '../graphql/operations.generated';
import type { TableView } from '../graphql/types';
import { foldUpdate } from './fold-update';
import { readUpdate, TABLE_SUBSCRIPTION } from './read-update';

const MATCHES = process.env.GAIGEL_TEST_LONG === 'true' ? 300 : 16;

const sendFirst = answering(TABLE_SUBSCRIPTION, { withTable: true });
const send = answering(TABLE_SUBSCRIPTION, { withTable: false });
const sendTyped = answering(TABLE_SUBSCRIPTION.replace('short long{...TableChange}', '...TableChange'), {
  withTable: true,
});
const sendView = answering(TableDocument.text);

/** The values are frozen, so a fold that changed its arguments would throw. */
function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)!).forEach(frozen);
  return value;
}
const fieldOf = (answer: string): any => Object.values(JSON.parse(answer).data)[0];
const fold = (view: TableView | null, answer: string) =>
  frozen(foldUpdate(view, frozen(readUpdate(fieldOf(answer)))));

/** Jest's comparison is slow, so it runs only to explain a difference. */
function expectSame(actual: unknown, expected: unknown) {
  if (!isDeepStrictEqual(actual, expected)) expect(actual).toStrictEqual(expected);
}

function updateOf(since: Table, table: Table, viewerId: string | null, isResuming = false, latest = table) {
  const events = unlessRefused(eventsAfter(table, viewerId, positionOf(since.journal, viewerId)));
  return new TableUpdate({ table, latest, isResuming }, viewerId, events);
}

/** Gives for each commit the table after each of its events. */
function statesOf(steps: Scene['steps']) {
  let table: Table;
  return steps.map(({ at, events }) =>
    events.map(
      (event) =>
        (table =
          event.type === 'TableCreated' ? tableFrom('table', event, at) : evolveTable(table, event, at)),
    ),
  );
}

const viewersOf = ({ events }: Scene) => {
  const seats = events.flatMap((event) => ('settings' in event ? event.settings.rules.options.players : []));
  return [...upTo(Math.max(...seats)).map((seat) => `p${seat}`), null];
};

/** Gives the tables of the first matches, and of later ones those at which a rare event happens for the first time. */
function sampleOfTables() {
  const samples = fc.sample(fc.noBias(fc.tuple(anyRules, fc.nat())), { seed: SEED, numRuns: MATCHES + 500 });
  const missing = new Set(EVENT_NAMES);
  const sample: Scene[] = [];
  for (const [index, [rules, seed]] of samples.entries()) {
    if (index >= MATCHES && missing.size === 0) break;
    for (const scene of randomTables(rules, seed)) {
      const novelties = scene.events.filter(({ type }) => missing.delete(type));
      if (index < MATCHES || novelties.length > 0) sample.push(scene);
    }
  }
  return sample;
}

const scenes = sampleOfTables();

describe('at random tables', () => {
  it('every event happens, under every value of every option', () => {
    const happened = new Set(scenes.flatMap(({ events }) => events.map(({ type }) => type as string)));
    expect(EVENT_NAMES.filter((name) => !happened.has(name))).toEqual([]);
    const deals = scenes.flatMap((scene) => scene.ofType('CardsDealt'));
    for (const name of OPTION_NAMES)
      expect(new Set(deals.map(({ options }) => options[name]))).toEqual(
        new Set<unknown>(OPTION_CATALOGUE[name].values),
      );
    expect(scenes.some(({ table }) => table.practice)).toBe(true);
  });

  it("the folded view is the server's after each event and each resume, for every seat and an onlooker", async () => {
    const random = seededRandom(SEED);
    const counts = { short: 0, resumes: 0 };
    for (const scene of scenes) {
      const [created, ...commits] = statesOf(scene.steps);
      for (const viewerId of viewersOf(scene)) {
        const arriveAt = async (table: Table) => ({
          table,
          view: fold(null, await sendFirst(updateOf(table, table, viewerId, true))),
        });
        // One client gets every update. The other is mostly offline, and now and then starts afresh.
        let steady = await arriveAt(created!.at(-1)!);
        let shaken = steady;
        for (const states of commits) {
          const before = steady;
          for (const table of states) {
            const update = updateOf(before.table, table, viewerId);
            const answer = update.events.length > 0 && (await send(update));
            steady = { table, view: answer ? fold(before.view, answer) : before.view };
            expectSame(steady.view, fieldOf(await sendView(viewTable(table, viewerId))));
            if (!answer || update.short === null) continue;
            expectSame(readUpdate(fieldOf(answer)), fieldOf(await sendTyped(update)));
            counts.short++;
          }
          const { table } = steady;
          if (random(12) > 0 && states !== commits.at(-1)) continue;
          expectSame(
            fold(shaken.view, await send(updateOf(shaken.table, table, viewerId, true))),
            steady.view,
          );
          // A long backlog comes in pieces.
          const piece = updateOf(shaken.table, before.table, viewerId, true, table);
          const rest = updateOf(before.table, table, viewerId, true);
          expectSame(fold(fold(shaken.view, await send(piece)), await send(rest)), steady.view);
          shaken = random(2) === 0 ? steady : await arriveAt(table);
          counts.resumes++;
        }
      }
    }
    expect(Math.min(counts.short, counts.resumes)).toBeGreaterThan(300);
  });

  it('a signal changes no byte that is sent to those who did not see it', async () => {
    async function sentTo(viewerId: string | null, steps: Scene['steps']) {
      const tables = statesOf(steps).map((states) => states.at(-1)!);
      const updates = tables.slice(1).map((table, index) => updateOf(tables[index]!, table, viewerId));
      return Promise.all(updates.filter(({ events }) => events.length > 0).map(send));
    }
    let hidden = 0;
    for (const scene of scenes.filter((each) => each.ofType('SignalSent').length > 0).slice(0, 3)) {
      const { starters } = scene.table;
      for (const viewerId of viewersOf(scene).slice(-3)) {
        const seat = starters.findIndex(
          (occupant) => 'playerId' in occupant && occupant.playerId === viewerId,
        );
        const isHidden = (event: TableEvent) =>
          event.type === 'SignalSent' && ![event.seat, ...event.seenBy].includes(seat);
        const withoutHidden = scene.steps.filter(({ events }) => !events.every(isHidden));
        hidden += scene.steps.length - withoutHidden.length;
        expect(await sentTo(viewerId, scene.steps)).toEqual(await sentTo(viewerId, withoutHidden));
      }
    }
    expect(hidden).toBeGreaterThan(10);
  });
});

it('gives no view after an event of a later release, in either form', async () => {
  const { table } = Scene.dealt();
  const first = fieldOf(await sendFirst(updateOf(table, table, 'p0', true))).long;
  const long = { ...first, firstTable: null, events: [{ __typename: 'DeckBurnt', cursor: 'c', at: '' }] };
  expect(foldUpdate(first.firstTable, readUpdate({ short: null, long }))).toBeNull();
  expect(foldUpdate(first.firstTable, readUpdate({ short: '0 - - - -;burn c 0', long: null }))).toBeNull();
});

it("sends a table of four at most 1,300 bytes for a move, with its share of the hand's other updates", async () => {
  const scene = Scene.ended({ rules: { autoAus: true }, format: { kind: 'hands', hands: 3 } });
  const tables = statesOf(scene.steps)
    .map((states) => states.at(-1)!)
    .filter(({ matchId }) => matchId);
  const framed = (payload: string) => `{"id":"100","type":"next","payload":${payload}}`.length + 4;
  let bytes = 0;
  for (const [index, table] of tables.slice(1).entries()) {
    bytes +=
      framed('{"data":{"move":{"cursor":"1f0c.100.0"}}}') + '{"id":"100","type":"complete"}'.length + 2;
    for (const viewerId of ['p0', 'p1', 'p2', 'p3'])
      bytes += framed(await send(updateOf(tables[index]!, table, viewerId)));
  }
  const moves = scene.events.filter(isHandEvent).filter(moveBehind);
  expect(bytes / moves.length).toBeLessThan(1300);
});
