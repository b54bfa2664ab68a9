import { Blocks, MAX_BLOCKS, blockCollection } from '@gaigel/accounts';
import { openStore } from '@gaigel/deployment';
import { readSettings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { Caller } from '../../support/api';
import { Company } from '../../support/company';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { clientRig } from '../../support/client-rig';

const suite = serverForSuite();
const { client, guest, deal } = clientRig(suite);
const guests = (count: number) => Promise.all(Array.from({ length: count }, () => guest()));
const callerOf = ({ token, id }: { token: string; id: string }) => new Caller(suite.url, token, id);
const failureOf = (answer: Promise<unknown>) =>
  answer.then(
    () => null,
    ({ code, message }) => ({ code, message }),
  );

let store: DocumentStore;
beforeAll(async () => void (store = await openStore(readSettings(suite.site.env))));
afterAll(() => store.close());

it('lists blocks to their maker alone, takes repeats, and refuses what is no other player', async () => {
  const [ann, bob] = [await guest(), await guest({}, 'Bob')];
  await Promise.all([ann.blocks.block(bob.id), ann.blocks.block(bob.id)]);
  expect(await ann.blocks.list()).toMatchObject([{ playerId: bob.id, player: { name: 'Bob' } }]);
  expect((await ann.account.data()).blocks).toMatchObject([{ playerId: bob.id }]);
  expect([await bob.blocks.list(), (await bob.account.data()).blocks]).toEqual([[], []]);
  expect(await failureOf(ann.blocks.block(ann.id))).toMatchObject({ code: 'INVALID_INPUT' });
  expect(await failureOf(ann.blocks.block('nobody'))).toMatchObject({ code: 'NOT_FOUND' });
  expect(await new Caller(suite.url).errorOf('{ myBlocks { since } }')).toBe('UNAUTHENTICATED');

  await bob.blocks.unblock(ann.id);
  expect(await ann.blocks.list()).toHaveLength(1);
  await Promise.all([ann.blocks.unblock(bob.id), ann.blocks.unblock(bob.id)]);
  expect(await ann.blocks.list()).toEqual([]);
});

it('lets no more than the limit in, also all at once', async () => {
  const [ann, ...others] = await guests(6);
  await store.commit(
    Array.from({ length: MAX_BLOCKS - 2 }, (_, slot) => ({
      kind: 'insert',
      collection: blockCollection,
      document: {
        _id: `filler-${slot}`,
        blockerId: ann!.id,
        blockedId: `id-${slot}`,
        slot,
        at: '2025-01-01',
      },
    })),
  );
  const failures = await Promise.all(others.map(({ id }) => failureOf(ann!.blocks.block(id))));
  expect(failures.flatMap((failure) => failure?.code ?? [])).toEqual(Array(3).fill('LIMIT_EXCEEDED'));
  expect(await ann!.blocks.list()).toHaveLength(MAX_BLOCKS);
});

it('removes the blocks by and against an erased player', async () => {
  const ids = await guests(3).then(async ([ann, bob, carl]) => {
    await Promise.all([ann!.blocks.block(bob!.id), bob!.blocks.block(carl!.id), ann!.blocks.block(carl!.id)]);
    await bob!.account.erase();
    return [ann!.id, bob!.id, carl!.id];
  });
  expect(await new Blocks(store).between(ids, ids)).toEqual([[ids[0], ids[2]]]);
});

it('refuses a seat in the very words of a full table, whether the blocker hosts or sits', async () => {
  const [ann, bob, carl, dora] = [await guest(), await guest(), await guest(), await guest()];
  await ann.blocks.block(bob.id);
  const tries = async (tableId: string) => {
    const answers = [];
    for (const seat of [{}, { seat: 1 }, { seat: 9 }])
      answers.push(await callerOf(bob).send('joinTable', { tableId, ...seat }));
    return answers;
  };
  const settings = { rules: { players: 2 } };
  const full = await carl.tables.create({ settings });
  await dora.tables.join(full.tableId);
  const expected = await tries(full.tableId);
  expect(expected.map(({ code }) => code)).toEqual(['SEAT_TAKEN', 'SEAT_TAKEN', 'INVALID_INPUT']);

  const hosted = await ann.tables.create({ settings, sit: false });
  const visited = await carl.tables.create({ settings, sit: false });
  await ann.tables.join(visited.tableId);
  expect([await tries(hosted.tableId), await tries(visited.tableId)]).toEqual([expected, expected]);

  const invited = await callerOf(ann).must('createTable', { settings: { visibility: 'private' } });
  const { inviteCode } = invited.table;
  expect(await callerOf(bob).send('joinTable', { tableId: invited.tableId, inviteCode })).toEqual(
    expected[0],
  );

  await ann.tables.leave(visited.tableId);
  await bob.tables.join(visited.tableId);
  await ann.blocks.unblock(bob.id);
  await bob.tables.join(hosted.tableId);
});

it('never seats the blocked one after the blocker when both ask at once', async () => {
  const [host, ann, bob] = [await guest(), await guest(), await guest()];
  await ann.blocks.block(bob.id);
  for (let round = 0; round < 5; round++) {
    const { tableId } = await host.tables.create();
    await Promise.allSettled([ann.tables.join(tableId), bob.tables.join(tableId)]);
    const { seats } = await callerOf(host).table(tableId);
    const order = seats.flatMap(({ occupant }: any) => occupant?.playerId ?? []).slice(1);
    expect([[ann.id], [bob.id, ann.id]]).toContainEqual(order);
  }
});

it.each([
  ['blocker', 'SEAT_TAKEN'],
  ['blocked one', 'FORBIDDEN'],
])('keeps a rematch from starting when the %s asks first', async (first, code) => {
  const settings = { rules: { players: 2 }, format: { hands: 1 } };
  const company = await Company.deal(suite.url, settings);
  await company.endHandEarly();
  const [one, other] = company.players as [Caller, Caller];
  const [blocker, blocked] = first === 'blocker' ? [one, other] : [other, one];
  await client({ token: blocker.token }).blocks.block(blocked.id);
  const { tableId } = await one.must('rematch', { tableId: company.tableId });
  expect(await other.send('rematch', { tableId: company.tableId })).toMatchObject({ code });
  expect(await other.send('joinTable', { tableId })).toMatchObject({ code });
  expect((await one.table(tableId)).phase).toBe('seating');
});

it('keeps two apart in quick play, and seats each with somebody else', async () => {
  const [ann, bob, carl, dora] = [await guest(), await guest(), await guest(), await guest()];
  await ann.blocks.block(bob.id);
  const request = { rules: { players: 2 } };
  const [first, second] = await Promise.all([ann.quickPlay.join(request), bob.quickPlay.join(request)]);
  expect([first.value, second.value]).toMatchObject(Array(2).fill({ status: 'waiting', playersMissing: 1 }));
  const others = await Promise.all([carl.quickPlay.join(request), dora.quickPlay.join(request)]);
  const tableIds = await Promise.all([first, second, ...others].map((place) => place.seated()));
  expect(tableIds[0]).not.toBe(tableIds[1]);
  expect(tableIds.slice(2).sort()).toEqual(tableIds.slice(0, 2).sort());
});

it('hides chat live, in the history and on a resume, and brings it back with the unblock', async () => {
  const [ann, bob] = [await guest(), await guest()];
  const [mine, theirs] = await deal(ann, bob);
  const { id, view } = mine;
  const textsOf = (events: readonly any[]) => events.flatMap(({ text }) => text ?? []);
  await ann.chat.post(id, 'hello');
  await mine.reach(await bob.chat.post(id, 'before').then(() => ann.chat.post(id, 'stop')));

  await ann.blocks.block(bob.id);
  // The lines are more than a page holds, so they would push out every other line.
  for (let line = 0; line < 51; line++) await bob.chat.post(id, 'after');
  await mine.reach(await ann.chat.post(id, 'quiet'));
  expect(textsOf(mine.events)).toEqual(['hello', 'before', 'stop', 'quiet']);
  expect(textsOf((await ann.chat.page(id)).nodes)).toEqual(['quiet', 'stop', 'hello']);
  const resumed = callerOf(ann).follow(id, view.cursor, '... on ChatPosted { text }');
  await resumed.reaches(mine.view.cursor);
  await resumed.close();
  expect(textsOf(resumed.events())).toEqual(['hello', 'stop', 'quiet']);

  await until(() => textsOf(theirs.events).length === 55);
  await ann.blocks.unblock(bob.id);
  const all = textsOf(theirs.events);
  expect(textsOf(await ann.chat.lines(id))).toEqual(all);
  const latest = await ann.chat.page(id);
  const earlier = await ann.chat.page(id, { first: 5, after: latest.pageInfo.endCursor });
  expect(textsOf([...latest.nodes, ...earlier.nodes]).reverse()).toEqual(all);
  expect([latest, earlier].map(({ pageInfo }) => pageInfo.hasNextPage)).toEqual([true, false]);
  expect(textsOf((await callerOf(ann).table(id, 'chat { text }')).chat)).toEqual(all.slice(-50));
});
