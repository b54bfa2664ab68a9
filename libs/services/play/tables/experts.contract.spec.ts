import type { BotAnswer, BotRequest } from '@gaigel/bots';
import { unlessRefused } from '@gaigel/refusal';
import { legalMoves } from '@gaigel/rules';
import { positionOf, resolveSettings, type TableCommand, type TablePlan } from '@gaigel/table';
import { nodesPerTest } from '../../../../test/support/streams/nodes';
import { until } from '../../../../test/support/until';
import { scheduleTableActions } from './table-actions';

const rig = nodesPerTest();
const ann = { actor: { playerId: 'ann', isBot: false }, key: null };
const settings = { ...unlessRefused(resolveSettings({ rules: { players: 2 } })), winken: true };
const annSeated = { kind: 'player', playerId: 'ann', isBot: false } as const;

/** A node whose searches end when the test says so. */
async function startNode() {
  const started = await rig.start();
  const searches: { request: BotRequest; signal: AbortSignal; end(found: BotAnswer | null): void }[] = [];
  const scheduler = scheduleTableActions(started.node, {
    botPauseMs: 0,
    idleMs: 600_000,
    search: (request, signal) => new Promise((end) => searches.push({ request, signal, end })),
  });
  rig.stopLater(scheduler);

  /** The bot cuts and leads. */
  async function against(level: 'club' | 'expert') {
    const plan: TablePlan = { hostId: 'ann', settings, occupants: [{ kind: 'houseBot', level }, annSeated] };
    const { id } = (await started.commands.create(ann, plan)).table;
    const now = () => started.directory.get(id)!;
    const send = (command: TableCommand) => started.commands.execute(ann, id, command);
    const played = () => now().hand?.state.plays.length ?? 0;
    return { id, now, send, played };
  }
  return { ...started, searches, against };
}

function lastCardIn({ view }: BotRequest) {
  return view.legalMoves.findLast((move) => 'card' in move)!;
}

it('lets people move at other tables while an expert searches, and then plays what it found', async () => {
  const { against, searches, reader } = await startNode();
  const slow = await against('expert');
  const { request, end } = await until(() => searches[0]);

  const other = await against('club');
  await until(() => other.played() === 1);
  const move = legalMoves(other.now().hand!.state, 1).find((each) => 'card' in each)!;
  await other.send({ type: 'move', move, seen: positionOf(other.now().journal, 'ann') });
  expect(other.played()).toBeGreaterThan(1);
  expect(slow.played()).toBe(0);

  end({ move: lastCardIn(request) });
  await until(() => slow.played() === 1);
  expect(slow.now().journal.event).toMatchObject({ type: 'CardPlayed', card: lastCardIn(request).card });
  expect(JSON.stringify(await reader.view(slow.id, ann.actor))).not.toContain(String(request.seed));
});

it('keeps a search through chat, and moves without its answer if there is none', async () => {
  const { against, searches } = await startNode();
  const table = await against('expert');
  await until(() => searches[0]);
  await table.send({ type: 'chat', textRef: 'text' });
  expect(searches.map(({ signal }) => signal.aborted)).toEqual([false]);
  searches[0]!.end(null);
  await until(() => table.played() === 1);
  expect(searches).toHaveLength(1);
});

it('drops the answer for a table that has moved on', async () => {
  const { against, searches } = await startNode();
  const table = await against('expert');
  const { request, signal, end } = await until(() => searches[0]);
  await table.send({ type: 'signal', signal: { kind: 'lead', suit: 'H' } });
  expect(signal.aborted).toBe(true);

  const fresh = await until(() => searches[1]);
  end({ move: lastCardIn(request) });
  await table.send({ type: 'chat', textRef: 'text' });
  expect(table.played()).toBe(0);
  await table.send({ type: 'close' });
  expect(fresh.signal.aborted).toBe(true);
});

it('searches on a second node only once that has to step in', async () => {
  const one = await startNode();
  const table = await one.against('expert');
  await until(() => one.searches[0]);

  // It has planned the move by now, and no timer has run since.
  const other = await startNode();
  expect(other.directory.get(table.id)!.phase).toBe('playing');
  expect(other.searches).toEqual([]);
  const { request, end } = await until(() => other.searches[0]);
  end({ move: lastCardIn(request) });
  await until(() => table.played() === 1);
  expect(one.searches[0]!.signal.aborted).toBe(true);
});
