import { randomBytes } from 'node:crypto';
import { CHECKPOINTS, POINTER_ID, POINTERS, rebuild } from '@gaigel/projections';
import { partsOf } from '../../../../test/support/read-models/maintenance';
import { ratedMatch } from '../../../../test/support/read-models/rated-rig';
import { openRig, type Rig } from '../../../../test/support/read-models/rig';
import { ScriptedTable } from '../../../../test/support/read-models/scripted-table';
import { MATCHES } from '../matches/documents';
import { MODEL_COLLECTIONS } from '../projector/models';
import { type ExportRequest, HandExport } from './hand-export';
import { MatchExport, matchExportQuery, type MatchExportRequest } from './match-export';

const key = randomBytes(32);
const tableOf = (id: string, hands: number, startsAt = '2025-03-05T19:00:00Z') =>
  new ScriptedTable(id, ['ann', 'bob'], { startsAt }).play(hands);
const idsOf = (hands: { id: string }[]) => hands.map(({ id }) => id);
const tables = ['a', 'b', 'c', 'd'].map((id) => tableOf(id, 2));

let rig: Rig;
let projector: Awaited<ReturnType<Rig['startProjector']>>;

async function exported(request: Partial<ExportRequest> = {}, { store, log } = rig, cursorKey = key) {
  const records = [];
  for await (const batch of new HandExport(store, log.partitions, cursorKey).batches({
    viewerId: null,
    ...request,
  }))
    records.push(...batch.map(({ record }) => record));
  return records;
}

beforeAll(async () => {
  rig = await openRig();
  projector = await rig.startProjector();
  await rig.appendTables(...tables);
  await rig.caughtUp();
});

afterAll(() => rig.close());

it('goes on from any record with exactly the rest', async () => {
  const all = await exported();
  expect(idsOf(all).sort()).toEqual(idsOf(tables.flatMap(({ hands }) => hands)));
  for (const [index, { cursor }] of all.entries())
    expect(await exported({ after: cursor })).toEqual(all.slice(index + 1));
});

it('gives hands that arrive late, however long ago they ended', async () => {
  const after = (await exported()).at(-1)!.cursor;
  await projector.stop();
  const late = ['e', 'f', 'g'].map((id) => tableOf(id, 1, '2020-01-01T00:00:00Z'));
  await rig.appendTables(...late);
  expect(await exported({ after })).toEqual([]);

  projector = await rig.startProjector();
  await rig.caughtUp();
  expect(idsOf(await exported({ after })).sort()).toEqual(['e-hand-1', 'f-hand-1', 'g-hand-1']);
});

it('has the same cursors once the log is projected again, and refuses them until then', async () => {
  const before = await exported();
  await projector.stop();
  await rig.store.commit(
    [CHECKPOINTS, ...MODEL_COLLECTIONS].map((collection) => ({ kind: 'remove', collection, where: {} })),
  );
  await expect(exported({ after: before[3]!.cursor })).rejects.toThrow('does not have the hands');

  projector = await rig.startProjector();
  await rig.caughtUp();
  expect(await exported({ after: before[3]!.cursor })).toEqual(before.slice(4));
});

it("goes on across a rebuild's switch, from a cursor and in the middle of its reads", async () => {
  const before = await exported();
  let reads = 0;
  const find = async (collection: any, query: any) => {
    // The cursor's hands and the first partition come from the old generation, the rest from the new.
    if (++reads === 3) await rebuild(partsOf(rig));
    return rig.store.find(collection, query);
  };
  const store = Object.assign(Object.create(rig.store), { find });
  expect(await exported({ after: before[3]!.cursor }, { ...rig, store })).toEqual(before.slice(4));
  expect((await rig.store.generation()).number).toBe(1);

  await rig.appendTables(tableOf('h', 1));
  await rig.caughtUp();
  expect(idsOf(await exported({ after: before.at(-1)!.cursor }))).toEqual(['h-hand-1']);
});

it('refuses a cursor that is damaged, or from another server', async () => {
  const { cursor } = (await exported())[0]!;
  for (const after of ['', 'nonsense', cursor.slice(0, -4), `x${cursor.slice(2)}${cursor[1]}`])
    await expect(exported({ after })).rejects.toMatchObject({ code: 'INVALID_CURSOR' });
  await expect(exported({ after: cursor }, rig, randomBytes(32))).rejects.toMatchObject({
    code: 'INVALID_CURSOR',
  });
});

describe('matches', () => {
  const four = new ScriptedTable('four', ['ann', 'bob', 'cem', null], { startsAt: '2025-05-01T00:00:00Z' })
    .play(3)
    .close();
  const secret = new ScriptedTable('secret', ['ann', 'bob'], { visibility: 'private' })
    .play(1)
    .leave(1)
    .play(6)
    .close();
  const level = tableOf('level', 1).commit({ type: 'MatchEnded', outcome: 'decided', ranking: [0, 1] });

  async function matches(request: Partial<MatchExportRequest> = {}) {
    const found = [];
    for await (const batch of new MatchExport(rig.store, rig.log.partitions, key).batches({
      viewerId: null,
      ...request,
    }))
      found.push(...batch.map(({ match, record }) => ({ id: match.id.replace('-match', ''), ...record })));
    return found;
  }
  const found = async (request: Partial<MatchExportRequest>) =>
    idsOf(await matches(request))
      .sort()
      .join(' ');

  beforeAll(async () => {
    await rig.appendTables(four, secret, level, ratedMatch('duel', ['ann', 'bob'], [1, 0]));
    await rig.caughtUp();
  });

  it.each<[Partial<MatchExportRequest>, string]>([
    [{}, 'duel four level'],
    [{ viewerId: 'cem' }, 'duel four level'],
    [{ viewerId: 'bob' }, 'duel four level secret'],
    [{ viewerId: 'bob', visibility: 'public' }, 'duel four level'],
    [{ viewerId: 'bob', visibility: 'private' }, 'secret'],
    [{ viewerId: 'bob', visibility: 'private', playerId: 'cem' }, ''],
    [{ viewerId: 'cem', matchId: 'secret-match' }, ''],
    [{ matchId: 'four-match' }, 'four'],
    [{ playerId: 'cem' }, 'four'],
    [{ playerId: 'ann', partnerId: 'cem' }, 'four'],
    [{ playerId: 'ann', partnerId: 'ann' }, ''],
    [{ playerId: 'ann', opponentId: 'cem' }, ''],
    [{ playerId: 'cem', opponentId: 'bob' }, 'four'],
    [{ playerId: 'bob', result: 'won' }, 'duel'],
    [{ playerId: 'ann', result: 'won' }, ''],
    [{ playerId: 'ann', result: 'lost' }, 'duel'],
    [{ outcome: 'aborted' }, 'four'],
    [{ from: new Date('2025-05-01') }, 'four'],
    [{ until: new Date('2025-05-01') }, 'duel level'],
    [{ options: { players: 2 } }, 'duel level'],
    [{ preset: 'wirtshaus' }, ''],
    [{ tournamentId: 'cup' }, ''],
    [{ imported: true }, ''],
    [{ imported: false }, 'duel four level'],
  ])('are found by %j', async (request, ids) => {
    expect(await found(request)).toBe(ids);
  });

  it('are found by a hand of theirs, but not by one that the viewer was not dealt', async () => {
    const has = (hands: ScriptedTable['hands'], suit: string) => hands.some(({ trumps }) => trumps === suit);
    const later = secret.hands.find(({ trumps }) => trumps !== secret.hands[0]!.trumps)!.trumps as 'E';
    expect(await found({ viewerId: 'ann', visibility: 'private', trumps: later })).toBe('secret');
    expect(await found({ viewerId: 'bob', visibility: 'private', trumps: later })).toBe('');
    for (const trumps of ['E', 'B', 'H', 'S'] as const) {
      const having = [four, level].filter(({ hands }) => has(hands, trumps));
      expect(await found({ trumps })).toBe(idsOf(having).join(' '));
    }
  });

  it('go on from any row with exactly the rest, however long ago a late one ended', async () => {
    const all = await matches();
    for (const [index, { cursor }] of all.entries())
      expect(await matches({ after: cursor })).toEqual(all.slice(index + 1));
    await rig.appendTables(tableOf('late', 1, '2020-01-01T00:00:00Z').close());
    await rig.caughtUp();
    expect(await found({ after: all.at(-1)!.cursor })).toBe('late');
  });

  it("refuse a hand's cursor and a senseless filter", async () => {
    await expect(matches({ after: (await exported())[0]!.cursor })).rejects.toThrow(
      'not from an export of matches',
    );
    await expect(exported({ after: (await matches())[0]!.cursor })).rejects.toThrow(
      'not from an export of hands',
    );
    await expect(matches({ result: 'won' })).rejects.toThrow('needs a player');
  });

  it('are refused while the read models of an older release serve', async () => {
    const pointer = (await rig.rawStore.get(POINTERS, POINTER_ID))!;
    const put = (document: typeof pointer) =>
      rig.rawStore.commit([{ kind: 'put', collection: POINTERS, document }]);
    await projector.stop();
    await put({ ...pointer, serving: { ...pointer.serving, format: 1 } });
    await expect(matches()).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    await put(pointer);
  });

  it.each([{}, { playerId: 'ann' }])('are read along an index, without sorting, for %j', async (filter) => {
    const plan = await rig.store.explain(MATCHES, matchExportQuery({ viewerId: null, ...filter }, 0));
    expect(plan).toEqual({ index: expect.arrayContaining(['arrival']), sorts: false });
  });
});
