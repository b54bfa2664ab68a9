import { randomUUID } from 'node:crypto';
import { AccessLog, playerKind } from '@gaigel/accounts';
import { enterQueue, planQuickTable, RESTATE_AFTER_EVENTS } from '@gaigel/lobby';
import { unlessRefused } from '@gaigel/refusal';
import { resolveTableRules, seatedPlayerIds, type TableCommand } from '@gaigel/table';
import { nodesPerTest } from '../../../../test/support/streams/nodes';
import { until } from '../../../../test/support/until';
import { HeldStreams } from '../../../platform/streams/held-streams';
import { TableDirectory } from '../tables/table-directory';
import { tableKind } from '../tables/table-kind';
import { AbortLog, abortsKind } from './abort-log';
import { scheduleQueueActions } from './queue-actions';
import { QueueDirectory, queueNameOf } from './queue-directory';
import { queueKind } from './queue-kind';
import { QuickPlay } from './quick-play';
import { Eligibility } from './quick-play-eligibility';

const rig = nodesPerTest();
const rulesOf = (request: object = {}) => unlessRefused(resolveTableRules({ players: 2, ...request }));
const firstStream = `${queueNameOf(rulesOf())}-0`;

async function start(maxQueues?: number) {
  const started = await rig.start({ kinds: [tableKind, queueKind, playerKind, abortsKind] });
  const { node, directory, commands } = started;
  const [access, aborts] = [new AccessLog(node), new AbortLog(node, directory)];
  rig.stopLater(aborts);
  const eligibility = new Eligibility(directory, access, aborts);
  const parts = { node, tables: commands, queues: new QueueDirectory(node), eligibility };
  const quickPlay = new QuickPlay(parts, { ticketMs: 600_000, maxQueues });
  return {
    ...started,
    quickPlay,
    access,
    runActions: () => rig.stopLater(scheduleQueueActions(parts)),
    /** A table without a host starts at once. */
    seat(tableId: string, playerIds: string[], settings: object = {}, hostId: string | null = null) {
      const plan = planQuickTable(rulesOf(), {
        tableId,
        tickets: playerIds.map((playerId): any => ({ playerId, isBot: false })),
      });
      const occupants = [0, 1].map((seat) => plan.occupants[seat] ?? null);
      return commands.ensure(tableId, {
        ...plan,
        occupants,
        hostId,
        settings: { ...plan.settings, ...settings },
      });
    },
    act: (playerId: string, tableId: string, command: TableCommand) =>
      commands.execute({ actor: { playerId, isBot: false }, key: null }, tableId, command),
    join: (playerId: string, rules: object = {}, key: string = randomUUID()) =>
      quickPlay.join({ playerId, isBot: false }, { key, rules: rulesOf(rules), withBots: false }),
    async waiting() {
      await started.node.follower.catchUp();
      return [...started.node.streams.statesOf(queueKind)].flatMap(([, { waiting }]) => waiting);
    },
    /** Writes only the first commit of a request, and nothing after it. */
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
            {
              now,
              withdrawalOf: () => null,
              hasRoom: () => true,
              hasBlocked: () => false,
              tableIdFor: () => 'derived',
            },
          ),
      }),
    close: (stream: string) =>
      started.node.execute(queueKind, { stream, decide: () => [{ type: 'QueueClosed' as const }] }),
  };
}

it('seats each of a crowd once, though every request goes to two nodes at once', async () => {
  const nodes = [await start(), await start()];
  for (const { runActions } of nodes) runActions();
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

  const { runActions, quickPlay, directory } = await start();
  const feed = await quickPlay.follow('ann', 'ann');
  expect((await feed.next()).value).toMatchObject({ status: 'matched', tableId: null });
  runActions();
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
  const { commands, quickPlay } = await start();
  const joinAsProgram = (playerId: string) =>
    quickPlay.join({ playerId, isBot: true }, { key: 'key', rules: rulesOf(), withBots: true });
  await joinAsProgram('ann');
  const plan = planQuickTable(rulesOf(), { tableId: '', tickets: [] });
  for (const id of ['a', 'b', 'c']) await commands.ensure(id, { ...plan, hostId: 'ann' });
  expect(await joinAsProgram('bob')).toMatchObject({ status: 'waiting' });
  await expect(joinAsProgram('ann')).rejects.toMatchObject({ code: 'LIMIT_EXCEEDED' });
});

type Node = Awaited<ReturnType<typeof start>>;

it('seats nobody who has turned to something else at another node, though no node has tidied up', async () => {
  const [one, other] = [await start(), await start()];
  const sitDown = { type: 'join', seat: null, inviteCode: null } as const;
  await other.seat('open', ['host'], {}, 'host');
  await other.seat('early', ['friend'], {}, 'friend');
  await other.act('starts', 'early', sitDown);
  const deeds: [string, (node: Node) => Promise<unknown>, string][] = [
    ['sits', ({ act }) => act('sits', 'open', sitDown), 'otherTable'],
    ['hosts', ({ seat }) => seat('hosted', [], {}, 'hosts'), 'otherTable'],
    ['drawn', ({ seat }) => seat('drawn', ['drawn', 'rival']), 'otherTable'],
    ['starts', ({ act }) => act('friend', 'early', { type: 'start' }), 'otherTable'],
    ['revoked', ({ access }) => access.publish('revoked', { generation: 1, status: 'active' }), 'signedOut'],
    ['banned', ({ access }) => access.publish('banned', { generation: 1, status: 'banned' }), 'signedOut'],
    ['erased', ({ access }) => access.publish('erased', { generation: 1, status: 'erased' }), 'signedOut'],
  ];
  for (const [playerId, deed, withdrawal] of deeds) {
    await one.join(playerId, {}, 'key');
    await deed(other);
    const next = await one.join('next');
    expect([playerId, next.status]).toEqual([playerId, 'waiting']);
    expect(await other.join(playerId, {}, 'key')).toMatchObject({ status: 'left', withdrawal });
    await one.quickPlay.leave('next', next.id);
  }
});

it('lets a player wait beside a table that they were at before, and tells them at once when a new one ends the wait', async () => {
  const { seat, join, quickPlay, runActions } = await start();
  runActions();
  await seat('before', ['ann', 'bob']);
  const { id } = await join('ann');
  expect(await quickPlay.renew('ann', id)).toMatchObject({ status: 'waiting' });
  const feed = await quickPlay.followLatest('ann');
  await feed.next();
  await seat('after', ['ann'], {}, 'ann');
  expect((await feed.next()).value.ticket).toMatchObject({ id, status: 'left', withdrawal: 'otherTable' });
});

it('matches nobody who has stopped following their ticket, until they renew it elsewhere', async () => {
  const [one, other] = [await start(), await start()];
  const { id } = await one.join('ann');
  const feed = await one.quickPlay.followLatest('ann');
  const lastRenewal = one.quickPlay.renew('ann', id);
  feed.end();
  await Promise.all([lastRenewal, one.quickPlay.renew('ann', id)]);
  await until(async () => (await other.quickPlay.latestTicketOf('ann'))?.onHold);
  expect(await other.join('bob')).toMatchObject({ status: 'waiting' });
  const { tableId } = await other.quickPlay.renew('ann', id);
  expect(await one.quickPlay.latestTicketOf('bob')).toMatchObject({ status: 'seated', tableId });
});

describe('aborted matches', () => {
  async function abort({ seat, act }: Node, tableId: string, settings = {}) {
    await seat(tableId, ['ann', 'bob'], settings);
    await act('ann', tableId, { type: 'leave' });
  }

  it('keep whoever caused three out of quick play at once, at every node and without their tables', async () => {
    const [one, other] = [await start(), await start()];
    for (const tableId of ['a', 'b']) await abort(one, tableId);
    await one.seat('c', ['ann', 'bob']);
    const { id } = await other.join('ann');
    await one.act('ann', 'c', { type: 'leave' });

    expect(await other.quickPlay.renew('ann', id)).toMatchObject({ status: 'left', withdrawal: 'cooldown' });
    const refused = {
      code: 'RATE_LIMITED',
      details: { reason: 'ABORT_COOLDOWN', retryAfterMs: expect.any(Number) },
    };
    await expect(other.join('ann')).rejects.toMatchObject(refused);
    expect(await other.join('bob')).toMatchObject({ status: 'waiting' });

    await until(() => one.node.streams.stateOf(abortsKind, 'aborts-ann')?.length === 3);
    await Promise.all([one.stop(), other.stop()]);
    const { node } = await rig.start({ kinds: [tableKind, abortsKind] });
    const restarted = new AbortLog(node, new TableDirectory(new HeldStreams([], node.logger)));
    rig.stopLater(restarted);
    expect(restarted.cooldownOf('ann')).toMatchObject({ aborts: 3 });
  });

  it('count for nothing at private tables', async () => {
    const node = await start();
    for (const tableId of ['a', 'b', 'c']) await abort(node, tableId, { visibility: 'private' });
    expect(node.directory.get('c')!.outcome).toMatchObject({ outcome: 'aborted' });
    expect(await node.join('ann')).toMatchObject({ status: 'waiting' });
  });
});
