import { readPages } from './read-pages';

const ITEMS = Array.from({ length: 450 }, (_, index) => index);

function load({ first, after }: { first: number; after: string | null }) {
  const end = Number(after) + first;
  const pageInfo = { endCursor: String(end), hasNextPage: end < ITEMS.length };
  return Promise.resolve({ nodes: ITEMS.slice(Number(after), end), pageInfo });
}

it('reads a list to its end', async () => {
  expect(await readPages(load)).toMatchObject({ nodes: ITEMS, pageInfo: { hasNextPage: false } });
});

it('stops when it has enough, says that there is more, and goes on from there', async () => {
  const start = await readPages(load, { enough: 200 });
  const rest = await readPages(load, { after: start.pageInfo.endCursor });
  expect([start.nodes.length, start.pageInfo.hasNextPage]).toEqual([200, true]);
  expect([...start.nodes, ...rest.nodes]).toEqual(ITEMS);
});
