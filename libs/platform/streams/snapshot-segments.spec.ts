import { setTimeout as sleep } from 'node:timers/promises';
import { pack, unpack } from './snapshot-segments';

it('rests between the parts of a large snapshot, until it is told to hurry', async () => {
  const parts = Array.from({ length: 1000 }, (_, offset) => ({
    stream: `s${offset}`,
    records: [{ partition: 0, offset, value: '{"format":1}' }],
  }));
  const hurry = new AbortController();
  const resting = pack(parts, hurry.signal);
  const hurried = await pack(parts, AbortSignal.abort());
  expect(await Promise.race([resting, sleep(0, 'still resting')])).toBe('still resting');

  hurry.abort();
  expect(await resting).toEqual(hurried);
  expect([...unpack(hurried, [])].map(([placed]) => placed!.offset)).toEqual([...parts.keys()]);
});
