import { playerStream } from '@gaigel/player';
import type { AnyCollection, DocumentStore, Query } from '@gaigel/store';
import { openRig, type Rig } from '../../../../test/read-models/rig';
import { mixedTable } from '../../../../test/statistics/mixed-tables';
import { DIMENSIONS, type Dimension } from './dimensions';
import { statisticsModel } from './fold';
import { selectionOf, type StatisticsFilter } from './selection';
import { Statistics } from './statistics';

const PLAYERS = ['ann', 'bob', 'cem', 'dora', 'emil', 'fritz'];
const tables = Array.from({ length: 14 }, (_, number) => mixedTable(number, PLAYERS, 3));
const MARCH = new Date('2025-03-01T00:00:00Z');

const rigs: Rig[] = [];
let rig: Rig;

async function project(...runs: (typeof tables)[number]['commits'][]) {
  const fresh = await openRig();
  rigs.push(fresh);
  await fresh.startProjector();
  for (const commits of runs) {
    await fresh.append(commits);
    await fresh.caughtUp();
  }
  return fresh;
}

const commitsOf = (some: typeof tables) => some.flatMap(({ commits }) => commits);
const documentsOf = (source: Rig) =>
  Promise.all(statisticsModel.collections.map(({ name }) => source.documents(name)));

function erasureOf(playerId: string): any {
  const events = [{ type: 'AccessChanged', generation: 1, status: 'erased' }];
  return { ...tables[0]!.commits[0], stream: playerStream(playerId), commitId: playerId, events };
}

/** The reads that some questions make. */
async function readsOf(ask: (statistics: Statistics) => Promise<unknown>) {
  const reads: [AnyCollection, Query][] = [];
  const find: DocumentStore['find'] = (collection, query) => {
    reads.push([collection, query]);
    return rig.store.find(collection, query);
  };
  await ask(new Statistics(Object.assign(Object.create(rig.store), { find })));
  expect(reads.length).toBeGreaterThan(0);
  return reads;
}

beforeAll(async () => void (rig = await project(commitsOf(tables))));
afterAll(() => Promise.all(rigs.map((each) => each.close())));

it('reads only totals, by their ids, for all that the manual lists as pre-aggregated', async () => {
  const widened = { includeImported: true, includeBotTables: true, includeAborted: true };
  const single: StatisticsFilter[] = [{ trumps: 'H' }, { opening: 'geElfen' }, { position: 0 }];
  const reads = await readsOf(async (statistics) => {
    for (const playerId of ['ann', null]) {
      const selection = selectionOf(playerId, 'ann', widened);
      const dimensions = playerId ? ['preset', 'tableSize', 'month'] : Object.keys(DIMENSIONS);
      for (const dimension of dimensions) await statistics.split(selection, dimension as Dimension, 12);
      await statistics.total(selectionOf(playerId, 'ann', { players: 4, preset: 'standard' }));
      await statistics.split(selectionOf(playerId, 'ann', { players: 4 }), 'preset');
      await statistics.split(selectionOf(playerId, 'ann', { until: MARCH }), 'month', 12);
      await statistics.matches(selection);
    }
    const server = selectionOf(null, null, widened);
    for (const filter of single) await statistics.total(selectionOf(null, null, filter));
    await statistics.openings(selectionOf('ann', 'ann'));
    await statistics.companions(selectionOf('ann', 'ann'), 'partner');
    await statistics.activity(selectionOf(null, null, { from: MARCH }), 'day', 3);
    await statistics.byOption(server, 'autoAus');
    await statistics.pointsDistribution(server);
    await statistics.shuffleAudit(server);
  });
  for (const [collection, query] of reads) {
    expect(collection.name).not.toMatch(/facts/);
    expect(await rig.store.explain(collection, query)).toEqual({ index: ['_id'], sorts: false });
  }
});

it.each([
  ['ann', ['playerIds', 'population', 'sortKey']],
  [null, ['population', 'sortKey']],
])('scans for %s along an index, in pages and with a time limit', async (playerId, index) => {
  const reads = await readsOf(async (statistics) => {
    for (const filter of [{ from: MARCH }, { players: 4, trumps: 'H', autoAus: false }] as const) {
      await statistics.split(selectionOf(playerId, 'ann', filter), 'position');
      await statistics.matches(selectionOf(playerId, 'ann', filter));
    }
    if (playerId) await statistics.streaks(selectionOf(playerId, 'ann'), 100);
  });
  for (const [collection, query] of reads) {
    expect(query).toMatchObject({ limit: expect.any(Number), timeoutMs: expect.any(Number) });
    expect(await rig.store.explain(collection, query)).toEqual({ index, sorts: false });
  }
});

it('refuses a scan that runs out of time, and still answers from its totals', async () => {
  const hurried = new Statistics(rig.store, 0);
  await expect(hurried.total(selectionOf(null, null, { autoAus: true }))).rejects.toMatchObject({
    code: 'LIMIT_EXCEEDED',
    message: expect.stringContaining('Narrow it'),
  });
  expect((await hurried.total(selectionOf(null, null))).hands).toBeGreaterThan(0);
});

it('gives the same documents whatever the order of tables and of an erasure', async () => {
  const [early, late] = [tables.slice(0, 7), tables.slice(7)];
  const [erasedFirst, erasedLast] = await Promise.all([
    project([erasureOf('bob')], commitsOf(late.toReversed()), commitsOf(early)),
    project(commitsOf(early), commitsOf(late), [erasureOf('bob')]),
  ]);
  const documents = await documentsOf(erasedLast);
  expect(documents).toEqual(await documentsOf(erasedFirst));
  const traces = new RegExp(`bob|${Buffer.from('bob').toString('hex')}`);
  expect(JSON.stringify(await documentsOf(rig))).toMatch(traces);
  expect(JSON.stringify(documents)).not.toMatch(traces);
});

it('keeps private hands out of every document that others are answered from', async () => {
  const withoutPrivate = await project(commitsOf(tables.filter(({ match }) => !match.isPrivate)));
  const isShared = ({ _id, population }: any) => population !== 'private' && !/^\w+\/private\//.test(_id);
  const documents = await documentsOf(rig);
  expect(documents.flat().every(isShared)).toBe(false);
  expect(documents.map((all) => all.filter(isShared))).toEqual(await documentsOf(withoutPrivate));
});
