import { randomUUID } from 'node:crypto';
import { enterQueue, planQuickTable, RESTATE_AFTER_EVENTS } from '@gaigel/lobby';
import { unlessRefused } from '@gaigel/refusal';
import { resolveTableRules, seatedPlayerIds } from '@gaigel/table';
import { nodesPerTest } from '../../../../test/live/nodes';
import { until } from '../../../../test/support/until';
import { tableKind } from '../tables/table-kind';
import { queueNameOf } from './queue-directory';
import { scheduleQueueDuties } from './queue-duties';
import { queueKind } from './queue-kind';
import { QuickPlay } from './quick-play';

const rig = nodesPerTest();
const rulesOf = (wish: object = {}) => unlessRefused(resolveTableRules({ players: 2, ...wish }));
const firstStream = `${queueNameOf(rulesOf())}-0`;

async function start(mostQueues?: number) {
  const started = await rig.start({ kinds: [tableKind, queueKind] });
  const quickPlay = new QuickPlay(started.node, started.commands, { ticketMs: 600_000, mostQueues });
  return {
    ...started,
    quickPlay,
    join: (playerId: string, rules: object = {}, key: string = randomUUID()) =>
      quickPlay.join({ playerId, isBot: false }, { key, rules: rulesOf(rules), withBots: false }),
    async waiting() {
      await started.node.follower.catchUp();
      return [...started.node.streams.statesOf(queueKind)].flatMap(([, { waiting }]) => waiting);
    },
    /** What a request writes first, with nothing after it. */
    enterOnly: (playerId: string, stream = firstStream) =>
      started.node.execute(queueKind, {
        stream,
        decide: (queue, now) =>
          enterQueue(
            queue,
            {
              rules: rulesOf(),
              ticket: { id: playerId, playerId, isBot: false, withBots: false },
              lifetimeMs: 600_000,
            },
            { now, hasRoom: () => true, hasBlocked: () => false, tableIdFor: () => 'derived' },
          ),
      }),
    close: (stream: string) =>
      started.node.execute(queueKind, { stream, decide: () => [{ type: 'QueueClosed' as const }] }),
  };
}

it('seats each of a crowd once, though every request goes to two nodes at once', async () => {
  const nodes = [await start(), await start()];
  for (const { node, commands } of nodes) rig.stopLater(scheduleQueueDuties(node, commands));
  const players = Array.from({ length: 12 }, (_, index) => `p${index}`);
  await Promise.all(players.flatMap((id) => nodes.map(({ join }) => join(id, { players: 4 }, 'key'))));

  expect(await nodes[0]!.waiting()).toEqual([]);
  await until(() => nodes[0]!.directory.all().length === 3);
  expect(nodes[0]!.directory.all().flatMap(seatedPlayerIds).sort()).toEqual(players.sort());
});

it.each(['before', 'after'])('finishes the work of a node that died %s making the table', async (moment) => {
  const dying = await start();
  await dying.enterOnly('ann');
  const { state } = await dying.enterOnly('bob');
  if (moment === 'after')
    await dying.commands.ensure('derived', planQuickTable(rulesOf(), state!.matches[0]!));
  await dying.stop();

  const { node, commands, quickPlay, directory } = await start();
  const feed = await quickPlay.follow('ann', 'ann');
  expect((await feed.next()).value).toMatchObject({ status: 'matched', tableId: null });
  rig.stopLater(scheduleQueueDuties(node, commands));
  expect((await feed.next()).value).toMatchObject({ status: 'seated', tableId: 'derived' });
  expect((await feed.next()).done).toBe(true);
  expect(directory.all().map((table) => seatedPlayerIds(table).sort())).toEqual([['ann', 'bob']]);
});

it('leaves a player in one queue who joins two at once, at two nodes', async () => {
  const [one, other] = [await start(), await start()];
  await Promise.all([one.join('ann'), other.join('ann', { players: 3 })]);
  expect(await one.waiting()).toHaveLength(1);
});

it('holds a short history, and still knows a match after forgetting its commits and restarting', async () => {
  const first = await start();
  await first.join('ann', {}, 'key');
  const { tableId } = await first.join('bob');
  for (let renewal = 0; renewal < RESTATE_AFTER_EVENTS; renewal++) await first.enterOnly('eve');
  expect(first.commitsOf(firstStream).length).toBeLessThan(10);
  await first.stop();

  const second = await start();
  expect(await second.join('ann', {}, 'key')).toMatchObject({ status: 'seated', tableId });
  expect(await second.waiting()).toMatchObject([{ playerId: 'eve' }]);
});

it('opens another stream once the queue has closed, and answers retries from the closed one', async () => {
  const { join, close, commitsOf } = await start();
  await join('ann', {}, 'key');
  const { tableId } = await join('bob');
  await close(firstStream);

  expect(await join('ann', {}, 'key')).toMatchObject({ status: 'seated', tableId });
  expect(await join('ann')).toMatchObject({ status: 'waiting' });
  expect(commitsOf(firstStream.replace(/0$/, '1'))).toHaveLength(1);
});

it('brings players together when two streams have been opened for the same rules', async () => {
  const { join, enterOnly, quickPlay } = await start();
  const laterStream = firstStream.replace(/0$/, '7');
  await enterOnly('gone', laterStream);
  await quickPlay.leave('gone', 'gone');
  await join('ann', {}, 'key');
  await enterOnly('bob', firstStream);
  expect(await join('ann', {}, 'key')).toMatchObject({ status: 'seated' });
});

it('opens no more queues for house rules than its limit, but always one for a preset', async () => {
  const { join } = await start(2);
  await join('ann', { meldDiss: true });
  await join('ann', { autoAus: true });
  await expect(join('ann', { openLead: true })).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
  expect(await join('bob', { autoAus: true })).toMatchObject({ status: 'seated' });
  expect(await join('eve', { preset: 'wirtshaus' })).toMatchObject({ status: 'waiting' });
});

it('honours tables per player, both on joining and on matching', async () => {
  const { join, commands } = await start();
  await join('ann', {}, 'key');
  const plan = planQuickTable(rulesOf(), { tableId: '', tickets: [] });
  for (const id of ['a', 'b', 'c']) await commands.ensure(id, { ...plan, hostId: 'ann' });
  expect(await join('bob')).toMatchObject({ status: 'waiting' });
  await expect(join('ann', {}, 'key')).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});
