import { unlessRefused } from '@gaigel/refusal';
import { resolveSettings } from '@gaigel/table';
import { apiTest } from '../../../../test/support/api-test';
import { nodesPerTest } from '../../../../test/support/streams/nodes';
import { MyTables } from './my-tables';
import { PublicTables } from './public-tables';

const rig = nodesPerTest();
const plan = { hostId: 'ann', settings: unlessRefused(resolveSettings({})), occupants: [] };
const ann = { actor: { playerId: 'ann', isBot: false }, key: null };
const request = { filter: {}, first: 2, after: undefined };

it('gives a slow reader one update for all that it missed, and fills the page up again', async () => {
  const { node, directory, commands } = await rig.start();
  for (const id of ['a', 'b', 'c']) await commands.ensure(id, plan);
  const feed = await new PublicTables(node, directory).follow(request);
  expect((await feed.next()).value).toMatchObject({ ids: ['c', 'b'], hasNextPage: true });

  await commands.ensure('d', plan);
  for (const id of ['d', 'c']) await commands.execute(ann, id, { type: 'close' });
  expect((await feed.next()).value).toMatchObject({
    ids: ['b', 'a'],
    changed: [{ id: 'a' }],
    hasNextPage: false,
  });
  await feed.return!();
});

apiTest('works a page out once for all its subscribers, and keeps nothing when they have gone', async () => {
  const { node, directory } = await rig.start();
  const [lobby, mine] = [new PublicTables(node, directory), new MyTables(node, directory)];
  const listenersBefore = directory.listenerCount;
  const feeds = await Promise.all(
    Array.from({ length: 5000 }).flatMap((_, index) => [
      lobby.follow({ ...request, first: 1 + (index % 2) }),
      mine.follow(`p${index}`),
    ]),
  );
  expect(lobby.watchedPageCount).toBe(2);
  for (const feed of feeds) await feed.return!();
  expect([lobby.watchedPageCount, directory.listenerCount]).toEqual([0, listenersBefore]);
});
