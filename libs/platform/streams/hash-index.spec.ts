import { HashIndex } from './hash-index';

it('agrees with a list of its pairs while it grows and shrinks, also where hashes collide and wrap around', () => {
  let state = 1;
  const below = (bound: number) => (state = (state * 48_271) % 2_147_483_647) % bound;
  const hashes = Array.from({ length: 1500 }, (_, index) =>
    index % 3 ? below(2 ** 31) * 2 : 2 ** 32 - 1 - below(40),
  );
  const index = new HashIndex();
  const pairs: [hash: number, value: number][] = [];
  for (const shareOfAdds of [90, 60, 50, 10, 10, 70]) {
    for (let step = 0; step < 2000; step++) {
      if (pairs.length === 0 || below(100) < shareOfAdds) {
        pairs.push([hashes[below(hashes.length)]!, 1 + below(5)]);
        index.add(...pairs.at(-1)!);
      } else index.delete(...pairs.splice(below(pairs.length), 1)[0]!);
    }
    const expected = new Map(hashes.map((hash) => [hash, [] as number[]]));
    for (const [hash, value] of pairs) expected.get(hash)!.push(value);
    expect(hashes.map((hash) => index.valuesOf(hash).sort())).toEqual(
      hashes.map((hash) => expected.get(hash)!.sort()),
    );
  }
});
