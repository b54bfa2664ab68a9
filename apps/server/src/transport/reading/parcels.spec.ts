import { serialize } from 'node:v8';
import { pack, type Parcel, unpack } from './parcels';

const rows = (count: number) =>
  Array.from({ length: count }, (_, index) => ({ index, list: [[index]], text: 'ä'.repeat(200) }));

function sizesIn(parcel: Parcel): number[] {
  if ('bytes' in parcel) return [parcel.bytes.length];
  return 'runs' in parcel
    ? parcel.runs.flatMap(sizesIn)
    : sizesIn('only' in parcel ? parcel.only : parcel.entries);
}

it.each([
  ['nothing', null],
  ['a page', { edges: rows(1000), hasNextPage: true }],
  ['a few large items', [{ rows: rows(1) }, { rows: rows(900) }, [rows(400)]]],
  [
    'a map',
    new Map([
      ['a', rows(500)],
      ['b', []],
    ]),
  ],
])('gives back %s whole, from small parcels with a pause before each', async (_, value) => {
  const parcel = pack(value);
  let pauses = 0;
  const unpacked = await unpack(parcel, () => Promise.resolve(void pauses++));
  // Jest's classes are not those that Node unpacks into.
  const plain = (each: unknown) => JSON.stringify(each instanceof Map ? [...each] : each);
  expect(plain(unpacked)).toBe(plain(value));
  expect(Math.max(...sizesIn(parcel))).toBeLessThanOrEqual(32_768);
  expect(pauses).toBeGreaterThan(serialize(value).length / 32_768);
});
