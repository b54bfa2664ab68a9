import { openRig, type Rig } from '../../../../test/read-models/rig';
import { BATCH_SIZE, batchesOf } from './batches';

const RECORDS = 3 * BATCH_SIZE + 1;

let rig: Rig;
let start: number[];

beforeAll(async () => {
  rig = await openRig();
  start = await rig.log.endOffsets();
  await Promise.all(Array.from({ length: RECORDS }, (_, count) => rig.log.append(0, 'key', `${count}`)));
});

afterAll(() => rig.close());

it('cuts a long log into bounded batches, with no gap and no repeat', async () => {
  const offsets: number[] = [];
  for await (const batch of batchesOf(rig.log, start, new AbortController().signal)) {
    expect(batch.length).toBeLessThanOrEqual(BATCH_SIZE);
    offsets.push(...batch.map(({ offset }) => offset - start[0]!));
    if (offsets.length >= RECORDS) break;
  }
  expect(offsets).toEqual([...Array(RECORDS).keys()]);
});

it('stops while records are still waiting', async () => {
  const stopping = new AbortController();
  const batches = batchesOf(rig.log, start, stopping.signal);
  await batches.next();
  stopping.abort();
  await expect(batches.next()).rejects.toMatchObject({ name: 'AbortError' });
});
