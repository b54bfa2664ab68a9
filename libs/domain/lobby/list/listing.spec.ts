import { unlessRefused } from '@gaigel/refusal';
import { resolveSettings, type SettingsRequest } from '@gaigel/table';
import { Scene } from '../../../../test/support/table/scene';
import { Listing, type LobbyFilter, pageRequestRefusal } from './listing';

const everything = { filter: {}, first: 100, after: undefined };
const idsOf = (listing: Listing, request = {}) =>
  listing.page({ ...everything, ...request }).edges.map(({ node }) => node.id);

function listed(scene: Scene) {
  const listing = new Listing();
  const changes = () => listing.update('table', scene.table).length;
  changes();
  return { listing, changes };
}

function settle(scene: Scene, request: SettingsRequest) {
  scene.must('p0', { type: 'changeSettings', settings: unlessRefused(resolveSettings(request)) });
}

it('does not change between the start of a match and its end', () => {
  const scene = Scene.dealt({ format: { kind: 'hands', hands: 2 } });
  const { listing, changes } = listed(scene);
  scene.must('p0', { type: 'signal', signal: { kind: 'strongInTrumps', suit: null } });
  scene.must('p1', { type: 'chat', textRef: 'line' });
  while (scene.table.phase !== 'ended') {
    expect(changes()).toBe(0);
    scene.step();
  }
  expect(changes()).toBe(1);
  expect(idsOf(listing)).toEqual([]);
});

it('shows seats as they fill, and takes the same settings for no change', () => {
  const scene = new Scene();
  const { listing, changes } = listed(scene);
  scene.join('p1', 2);
  expect(changes()).toBe(2);
  expect(listing.page(everything).edges[0]!.node).toMatchObject({
    phase: 'open',
    freeSeats: 2,
    occupants: [{ playerId: 'p0' }, null, { playerId: 'p1' }, null],
  });
  settle(scene, {});
  expect(changes()).toBe(0);
});

it('knows nothing of a private table', () => {
  const scene = new Scene({ visibility: 'private' });
  const listing = new Listing();
  expect(listing.update('table', scene.table)).toEqual([]);
  scene.must('p0', { type: 'seatBot', seat: null, level: 'club' });
  expect(listing.update('table', scene.table)).toEqual([]);
});

it.each<[string, (scene: Scene) => void]>([
  ['turns private', (scene) => settle(scene, { rules: { players: 2 }, visibility: 'private' })],
  ['starts without onlookers', (scene) => scene.must('p0', { type: 'start' })],
  ['closes', (scene) => scene.must('p0', { type: 'close' })],
])('drops a table that %s', (_, change) => {
  const scene = new Scene({ rules: { players: 2 }, onlookers: false });
  scene.join('p1', 1);
  const { listing, changes } = listed(scene);
  expect(idsOf(listing)).toEqual(['table']);
  change(scene);
  expect(changes()).toBe(1);
  expect(idsOf(listing)).toEqual([]);
});

it('pages newest first, with no gap or repeat while tables come and go', () => {
  const { table } = new Scene();
  const listing = new Listing();
  const add = (id: string, createdAt: number) => listing.update(id, { ...table, id, createdAt });
  for (const [id, createdAt] of Object.entries({ c: 10, e: 100, a: 9, d: 10, b: 10 })) add(id, createdAt);
  const page = listing.page({ ...everything, first: 2 });
  expect(page).toMatchObject({ edges: [{ node: { id: 'e' } }, { node: { id: 'd' } }], hasNextPage: true });

  add('f', 200);
  listing.update('d', null);
  const rest = { first: 3, after: page.edges[1]!.cursor };
  expect(idsOf(listing, rest)).toEqual(['c', 'b', 'a']);
  expect(listing.page({ ...everything, ...rest }).hasNextPage).toBe(false);
});

it.each<[LobbyFilter, string[]]>([
  [{ phase: 'running' }, ['running']],
  [{ phase: 'open', players: 2 }, ['pub']],
  [{ preset: 'standard' }, ['running', 'kept']],
  [{ hasFreeSeat: true }, ['pub']],
  [{ players: 6 }, []],
])('filters by %j', (filter, ids) => {
  const tables = {
    running: Scene.started({ rules: { players: 2 } }).table,
    pub: new Scene({ rules: { preset: 'wirtshaus', players: 2 } }).table,
    kept: { ...new Scene().table, reservations: ['p0', 'p1', 'p2', 'p3'] },
  };
  const listing = new Listing();
  for (const [id, table] of Object.entries(tables)) listing.update(id, { ...table, id });
  expect(idsOf(listing, { filter })).toEqual(ids);
});

it('refuses a size that no table has, and a foreign cursor', () => {
  expect(pageRequestRefusal({ ...everything, filter: { players: 5 } })?.details.field).toBe('players');
  expect(pageRequestRefusal({ ...everything, after: 'abcd.1.0' })?.code).toBe('INVALID_CURSOR');
});
