import type { FollowedTable } from '@gaigel/client';
import { runGaigel } from '../../support/gaigel';
import { freshSite } from '../../support/server';
import { until } from '../../support/until';
import { clientRig, playUntil } from '../../support/client-rig';

const rig = clientRig({ url: '' });
let site: ReturnType<typeof freshSite>;
// The stand-in makes the move that is overdue, and then waits long enough for its player to come back.
beforeEach(() => void (site = freshSite({ GAIGEL_BOT_PAUSE_MS: '1000' })));
afterEach(() => site.cleanUp());

const eventsOf = ({ events }: FollowedTable, type: string): any[] =>
  events.filter(({ __typename }) => __typename === type);

it('lets four clients on two nodes find each other and play from Umschlagen to Putzen', async () => {
  const [east, west] = await Promise.all([site.startServer(), site.startServer()]);
  const shakyProxy = await rig.proxy(west.url);
  const clients = await Promise.all(
    [east.url, west.url, east.url, shakyProxy.url].map((url, index) =>
      rig.guest({ url }, ['Ann', 'Ben', 'Cem', 'Dora'][index]),
    ),
  );
  const [host, ...guests] = clients;

  // The guests find the table in the lobby.
  const lobbies = await Promise.all(guests.map((guest) => guest.lobby.follow()));
  const { tableId } = await host!.tables.create({
    name: 'Stammtisch',
    settings: {
      seating: 'umschlagen',
      format: { deckel: 5 },
      showPoints: true,
      clockSeconds: 10,
      noticeChance: 0,
    },
  });
  for (const [index, guest] of guests.entries()) {
    const { tables } = await lobbies[index]!.until(({ tables }) =>
      tables.some(({ name }) => name === 'Stammtisch'),
    );
    await guest.tables.join(tables[0]!.id);
  }
  const seats = await Promise.all(clients.map((client) => client.follow(tableId)));
  const watcher = rig.client({ url: west.url });
  const onlooker = await watcher.follow(tableId);
  await (await watcher.presence.follow(tableId)).until(({ playerIds }) => playerIds.length === 4);
  await until(() => seats.every(({ view }) => view.nextDeal!.saltGiven));

  // The match starts with Umschlagen, and one player signals and another chats.
  await host!.tables.start(tableId);
  await playUntil(seats, () => seats.some(({ view }) => view.phase === 'playing'));
  await until(() => seats.every(({ view }) => view.phase === 'playing'));
  const sender = seats[0]!;
  const partner = seats.find(({ view }) => view.mySeat === (sender.view.mySeat! + 2) % 4)!;
  await sender.signal({ ace: 'H' });
  await guests[0]!.chat.post(tableId, 'Gut Blatt!');

  // A player runs out of time, and takes the seat back.
  const { awaitedSeat } = sender.view;
  const sleeper = seats.find(({ view }) => view.mySeat === awaitedSeat)!;
  await sleeper.until(({ seats }) => seats[awaitedSeat!]!.standIn);
  await sleeper.reach(await sleeper.takeSeatBack());

  // A client reconnects, and a node is killed in the middle of play.
  const cardsPlayed = () => eventsOf(onlooker, 'CardPlayed').length;
  await playUntil(seats, () => cardsPlayed() >= 5);
  shakyProxy.cutAll();
  await playUntil(seats, () => cardsPlayed() >= 9);
  await Promise.all([
    east.restart('SIGKILL'),
    playUntil(seats, () => eventsOf(onlooker, 'HandScored').length > 0),
  ]);

  // The winners of the first hand throw the second away, so that both sides hold Deckel and Putzen must decide.
  const winners = eventsOf(onlooker, 'HandEnded')[0].result.ranking[0];
  const loser = seats.find(({ view }) => view.mySeat! % 2 === winners)!;
  const blunder = () =>
    loser.view.hand!.number === 2 &&
    loser.view.hand!.legalMoves.find(({ verb }) => verb === 'challenge' || verb === 'aus');
  await playUntil(seats, blunder);
  await loser.move(blunder() as any);
  await playUntil(seats, () => [...seats, onlooker].every(({ view }) => view.phase === 'ended'));

  const standings = eventsOf(onlooker, 'HandScored').map(({ standing }) => standing);
  const { result } = onlooker.view;
  expect(eventsOf(onlooker, 'SeatsDrawn')).toHaveLength(1);
  expect(standings.filter(({ pool }) => pool === 0).length).toBeGreaterThan(1);
  expect(result!.outcome).toBe('decided');
  expect(standings.at(-1).scores[result!.ranking[0]!]).toBe(0);
  expect(eventsOf(onlooker, 'CardPlayed')[0]).toMatchObject({ seat: awaitedSeat, standIn: true });

  const publicHistory = ({ events }: FollowedTable) =>
    events
      .slice(events.findIndex(({ __typename }) => __typename === 'SeatsDrawn'))
      .filter(({ __typename }) => !['SignalSent', 'ChatPosted'].includes(__typename))
      .map(({ __typename, at }) => `${at} ${__typename}`);
  for (const seat of seats) {
    expect(publicHistory(seat)).toEqual(publicHistory(onlooker));
    expect(eventsOf(seat, 'SignalSent')).toHaveLength(seat === sender || seat === partner ? 1 : 0);
    expect(eventsOf(seat, 'ChatPosted')).toMatchObject([{ text: 'Gut Blatt!' }]);
    expect(seat.verdicts).toMatchObject(standings.map(() => ({ verified: true })));
    expect(seat.verdicts[0]).toMatchObject({ withOwnSalt: true });
  }
  expect([...eventsOf(onlooker, 'SignalSent'), ...eventsOf(onlooker, 'ChatPosted')]).toEqual([]);

  await until(() => watcher.archive.hand(onlooker.view.hand!.id, { wait: true }).catch(() => null));
  const { stdout: records } = await runGaigel(['export', '--url', east.url]);
  expect(records.trim().split('\n')).toHaveLength(standings.length);
  expect(await runGaigel(['verify', '-'], { input: records })).toMatchObject({ code: 0 });
}, 240_000);
