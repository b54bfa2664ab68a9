import type { Commit } from '@gaigel/event-log';
import { unlessRefused } from '@gaigel/refusal';
import {
  EVENTS_PER_UPDATE,
  eventsAfter,
  nextStop,
  positionOf,
  type Table,
  viewEarlier,
  viewTable,
} from '@gaigel/table';
import { Scene } from '../../../../test/support/table/scene';
import { tableKind } from './table-kind';

/** Returns the table as a node holds it, with milestones. */
function held(steps: Scene['steps'], before: Table | null = null) {
  const commitOf = ({ at, events }: Scene['steps'][number]) =>
    ({ stream: 'table-table', at: new Date(at).toISOString(), events }) as Commit<any>;
  return steps.reduce<Table | null>((table, step) => tableKind.evolve(table, commitOf(step)), before)!;
}

function stopsOf(latest: Table, viewerId: string | null, from = { publicCount: 1, privateCount: 0 }) {
  const stops = [nextStop(latest, from)];
  while (stops.at(-1) !== latest) stops.push(nextStop(latest, positionOf(stops.at(-1)!.journal, viewerId)));
  return stops;
}

const scene = Scene.started(
  { winken: true, showPoints: false, rules: { autoAus: true }, format: { kind: 'hands', hands: 30 } },
  { bots: [1, 2, 3] },
);
scene.playUntil(({ hand }) => hand?.number === 16 && scene.view(null).hand!.lastTrick);
const latest = held(scene.steps);

it.each([null, 'p0'])(
  'takes %s through a long table in bounded pieces, with no gap and no repeat',
  (viewerId) => {
    const start = { publicCount: 1, privateCount: 0 };
    const stops = stopsOf(latest, viewerId);
    const ends = stops.map(({ journal }) => positionOf(journal, viewerId));
    const pieces = stops.map((stop, index) =>
      unlessRefused(eventsAfter(stop, viewerId, ends[index - 1] ?? start)),
    );

    expect(pieces.length).toBeGreaterThan(2);
    expect(pieces.flat()).toEqual(eventsAfter(latest, viewerId, start));
    expect(pieces.map((events) => events.at(-1)!.cursor)).toEqual(
      stops.map((stop) => viewTable(stop, viewerId).cursor),
    );
    for (const [index, { publicCount }] of ends.entries())
      expect(publicCount - (ends[index - 1] ?? start).publicCount).toBeLessThanOrEqual(EVENTS_PER_UPDATE);
  },
);

it.each([null, 'p0'])('shows %s each packed stop as the table was then', (viewerId) => {
  const viewOf = (table: Table) => JSON.stringify(viewTable(table, viewerId));
  const views = new Set<string>();
  let table: Table | null = null;
  for (const step of scene.steps) views.add(viewOf((table = held([step], table))));
  expect(
    stopsOf(latest, viewerId)
      .map(viewOf)
      .filter((view) => !views.has(view)),
  ).toEqual([]);
});

it.each([null, 'p0'])('shows %s the same history from packed hands as from unpacked ones', (viewerId) => {
  const start = { publicCount: 1, privateCount: 0 };
  let unpacked = 0;
  for (let entry = latest.journal; typeof entry.previous === 'object'; entry = entry.previous!) unpacked++;
  expect(unpacked).toBeLessThan(50);
  expect(eventsAfter(latest, viewerId, start)).toEqual(eventsAfter(scene.table, viewerId, start));
});

it('ends its pieces at the same places, whatever was signalled', () => {
  const silent = scene.steps.filter(({ events }) => events[0]!.type !== 'SignalSent');
  const countsOf = (table: Table) => stopsOf(table, null).map(({ journal }) => journal.publicCount);
  expect(silent.length).toBeLessThan(scene.steps.length);
  expect(countsOf(held(silent))).toEqual(countsOf(latest));
});

it('shows no trick of the running hand in an earlier view while points are hidden', () => {
  const running = Scene.dealt({ showPoints: false });
  running.playUntil(() => running.view(null).hand!.lastTrick && running.view(null).hand!.trick.length === 2);
  const earlier = running.table;
  expect(viewEarlier(earlier, earlier, 'p0').hand).toMatchObject({
    lastTrick: null,
    trick: [{ card: null }, { card: null }],
  });

  running.playUntil(({ phase }) => phase !== 'playing');
  expect(viewEarlier(earlier, running.table, 'p0').hand!.trick).toEqual(viewTable(earlier, 'p0').hand!.trick);
});

it('invites no move in an earlier view', () => {
  const { table } = Scene.dealt();
  expect(viewTable(table, 'p0')).toMatchObject({ awaitedSeat: 0, hand: { turn: 0 } });
  expect(viewEarlier(table, latest, 'p0')).toMatchObject({
    awaitedSeat: null,
    hand: { turn: null, legalMoves: [] },
  });
});
