import { randomBytes } from 'node:crypto';
import { partsOf } from '../../../../test/read-models/maintenance';
import { openRig, type Rig } from '../../../../test/read-models/rig';
import { ScriptedTable } from '../../../../test/read-models/scripted-table';
import { rebuild } from '../generations/rebuild';
import { CHECKPOINTS } from '../projector/documents';
import { MODEL_COLLECTIONS } from '../models';
import { type ExportedRecord, type ExportRequest, HandExport } from './hand-export';

const key = randomBytes(32);
const tableOf = (id: string, hands: number, startsAt = '2025-03-05T19:00:00Z') =>
  new ScriptedTable(id, ['ann', 'bob'], { startsAt }).play(hands);
const idsOf = (hands: { id: string }[]) => hands.map(({ id }) => id);
const tables = ['a', 'b', 'c', 'd'].map((id) => tableOf(id, 2));

let rig: Rig;
let projector: Awaited<ReturnType<Rig['startProjector']>>;

async function exported(request: Partial<ExportRequest> = {}, { store, log } = rig, cursorKey = key) {
  const records: ExportedRecord[] = [];
  for await (const batch of new HandExport(store, log.partitions, cursorKey).batches({
    viewerId: null,
    ...request,
  }))
    records.push(...batch);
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
