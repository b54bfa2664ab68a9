import {
  scheduleTournamentActions,
  TournamentTableSync,
  tableKind,
  TournamentCommands,
  tournamentKind,
  TournamentReader,
} from '@gaigel/play';
import { unlessRefused } from '@gaigel/refusal';
import { CLOSED_STREAM_MEMORY_MS } from '@gaigel/streams';
import {
  CORRECTABLE_MS,
  resolveTournamentSettings,
  type TournamentEvent,
  tournamentStream,
} from '@gaigel/tournaments';
import { jest } from '@jest/globals';
import { nodesPerTest } from '../../../../test/support/streams/nodes';
import { until } from '../../../../test/support/until';

const rig = nodesPerTest();
const by = (playerId: string, key: string | null = null) => ({ actor: { playerId, isBot: false }, key });
const organiser = by('organiser');
const plan = { settings: unlessRefused(resolveTournamentSettings({})), nameRef: null };

afterEach(() => void jest.restoreAllMocks());

async function start(tables = tableKind) {
  const started = await rig.start({ kinds: [tables, tournamentKind] });
  const { node, directory, commands } = started;
  return {
    ...started,
    service: new TournamentCommands(node),
    tournaments: new TournamentReader(node),
    startActions() {
      rig.stopLater(
        scheduleTournamentActions({ node, directory, tables: commands, players: { isGone: () => false } }),
      );
      rig.stopLater(new TournamentTableSync(node));
    },
  };
}

/** Sets up a tournament of six players, with its first round drawn. */
async function drawn(service: TournamentCommands) {
  const { id } = await service.create(organiser, plan);
  for (let player = 1; player <= 6; player++)
    await service.execute(by(`p${player}`), id, {
      type: 'enter',
      inviteCode: null,
      partnerOf: null,
      checkIn: true,
    });
  return service.execute(organiser, id, { type: 'startRound', round: 1 });
}

it('ends every table of a round that was cancelled before any node had made them', async () => {
  const first = await start();
  const { id, rounds } = await drawn(first.service);
  await first.service.execute(organiser, id, { type: 'cancel' });
  await first.stop();

  const nodes = [await start(), await start()];
  for (const node of nodes) node.startActions();
  const { tournaments, directory, commitsOf } = nodes[0]!;
  await until(async () => (await tournaments.find(id))!.rounds[0]!.tables.every(({ finished }) => finished));
  expect(rounds[0]!.tables.map((table) => directory.get(table.id)!.phase)).toEqual(['ended', 'ended']);
  const events = commitsOf(tournamentStream(id)).flatMap((commit) => commit.events as any[]);
  expect(events.filter(({ type }) => type === 'TableReported')).toHaveLength(2);
});

it('opens a round although one of its tables cannot be read, and lets the organiser close that', async () => {
  const { service, tournaments, startActions } = await start({
    ...tableKind,
    evolve(state, commit) {
      const table = tableKind.evolve(state, commit);
      if (table.tournament!.table === 1) throw new Error('A fault in the fold');
      return table;
    },
  });
  const { id } = await drawn(service);
  const round = async () => (await tournaments.find(id))!.rounds[0]!;
  startActions();
  await until(async () => (await round()).opened);

  await service.execute(organiser, id, { type: 'callOffTable', round: 1, table: 1 });
  await until(async () => (await round()).tables[0]!.finished);
  expect((await round()).tables[1]).toMatchObject({ finished: false });
});

it('gives a retry the same tournament, but never the id of one that is forgotten', async () => {
  const [one, other] = [await start(), await start()];
  const keyed = by('organiser', 'autumn');
  const { id } = await one.service.create(keyed, plan);
  const now = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + CORRECTABLE_MS);
  await until(() => other.node.isReady);
  expect((await other.service.create(keyed, plan)).id).toBe(id);

  await other.node.execute(tournamentKind, {
    stream: tournamentStream(id),
    decide: (): TournamentEvent[] => [
      { type: 'TournamentEnded', outcome: 'cancelled' },
      { type: 'TournamentClosed' },
    ],
  });
  now.mockReturnValue(Date.now() + CLOSED_STREAM_MEMORY_MS + 1);
  other.node.streams.forgetLongClosed();
  expect((await other.service.create(keyed, plan)).id).not.toBe(id);
});

it('tells all followers of a pause, whether or not they read the lists', async () => {
  const { service, tournaments } = await start();
  const { id } = await service.create(organiser, plan);
  const feeds = [true, true, true, true, false].map((readsLists) =>
    tournaments.follow(id, { viewerId: null, readsLists }),
  );
  await Promise.all(feeds.map((feed) => feed.next()));
  await service.execute(organiser, id, { type: 'pause', paused: true });

  const served = await Promise.all(feeds.map(async (feed) => (await feed.next()).value));
  expect(served.map(({ paused }) => paused)).toEqual(feeds.map(() => true));
  await Promise.all(feeds.map((feed) => feed.return!()));
});
