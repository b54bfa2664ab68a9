import { openRig, type Rig } from '../../../../test/support/read-models/rig';
import { BATCH_CHARACTERS, BATCH_SIZE, batchesOf } from './batches';

const RECORDS = 3 * BATCH_SIZE + 1;

let rig: Rig;
let start: number[];

beforeAll(async () => {
  rig = await openRig();
  start = await rig.log.endOffsets();
  // The records are appended in parts, since each append has a deadline.
  for (let left = RECORDS; left > 0; left -= 500)
    await Promise.all(Array.from({ length: Math.min(left, 500) }, () => rig.log.append(0, 'key', 'value')));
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

it('ends a batch of large records by their size', async () => {
  const from = await rig.log.endOffsets();
  for (let count = 0; count < 9; count++) await rig.log.append(1, 'key', 'x'.repeat(BATCH_CHARACTERS / 4));
  let read = 0;
  for await (const batch of batchesOf(rig.log, from, new AbortController().signal)) {
    expect(batch.length).toBeLessThanOrEqual(4);
    if ((read += batch.length) >= 9) break;
  }
  expect(read).toBe(9);
});
