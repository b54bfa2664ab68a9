import { getEventListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { pack, unpack } from './snapshot-segments';

it('rests between the parts of a large snapshot, in a way that a stop can end', async () => {
  const parts = Array.from({ length: 1000 }, (_, offset) => ({
    stream: `s${offset}`,
    records: [{ partition: 0, offset, value: '{"format":1}' }],
  }));
  const hurry = new AbortController();
  let hasEnded = false;
  const packing = pack(parts, hurry.signal).finally(() => (hasEnded = true));
  // A rest listens to the signal.
  while (!hasEnded && getEventListeners(hurry.signal, 'abort').length === 0) await nextTurn();
  expect(hasEnded).toBe(false);

  hurry.abort();
  expect([...unpack(await packing, [])].map(([placed]) => placed!.offset)).toEqual([...parts.keys()]);
});
