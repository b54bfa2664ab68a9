import type { FollowedTable } from '@gaigel/client';
import { Caller } from '../../support/api';
import { serverForSuite } from '../../support/server';
import { tamperingSocket } from '../../support/tampering-socket';
import { until } from '../../support/until';
import { botMoveAt, clientRig, playUntil } from '../../support/client-rig';

const suite = serverForSuite({ GAIGEL_TICKET_SECONDS: '5' });
const rig = clientRig(suite);

const cardsPlayed = ({ events }: FollowedTable) =>
  events.filter(({ __typename }) => __typename === 'CardPlayed');

it('asks for the table again after an event that it does not know, and misses no event', async () => {
  let tables = 0;
  const webSocket = tamperingSocket({
    TrickTaken: (event) => (event.__typename = 'TrickSwept'),
    update: ({ firstTable }) => firstTable && tables++,
  });
  const player = await rig.guest({ webSocket });
  const [mine, theirs] = await rig.deal(player, await rig.guest());
  expect(tables).toBe(1);

  await playUntil([mine, theirs], () => [mine, theirs].every(({ view }) => view.hand!.lastTrick));
  await until(() => mine.view.cursor === theirs.view.cursor);

  expect(tables).toBe(2);
  expect(mine.view).toEqual(await player.tables.view(mine.id));
  const cursorsOf = ({ events }: FollowedTable) =>
    events.slice(events.findIndex(({ __typename }) => __typename === 'DeckCut')).map(({ cursor }) => cursor);
  expect(cursorsOf(mine)).toEqual(cursorsOf(theirs));
});

describe('a client on a bad network', () => {
  it('resumes a table with no gap and no repeat', async () => {
    const proxy = await rig.proxy();
    const player = await rig.guest({ url: proxy.url });
    const tables = await rig.deal(player, await rig.guest());
    const onlooker = rig.client({ url: proxy.url });
    const [steady, shaken] = await Promise.all([
      rig.client().follow(tables[0].id),
      onlooker.follow(tables[0].id),
    ]);

    for (const cards of [2, 5, 8]) {
      proxy.cutAll();
      await playUntil(tables, () => cardsPlayed(tables[0]).length >= cards);
    }
    await playUntil(tables, () => tables[0].verdicts.length > 0);
    await player.tables.close(tables[0].id);

    expect(await Promise.all([tables[0].ended, steady.ended, shaken.ended])).toEqual([null, null, null]);
    expect(cardsPlayed(shaken).length).toBeGreaterThanOrEqual(8);
    expect(shaken.events).toEqual(steady.events);
    expect(shaken.view).toEqual(await onlooker.tables.view(shaken.id));
    expect(tables[0].view).toEqual(await player.tables.view(shaken.id));
    const requests = Buffer.concat(proxy.requests).toString();
    expect(requests.match(/"withTable":true/g)).toHaveLength(2);
    const history = new Caller(suite.url, player.token).follow(tables[0].id, tables[0].events[0]!.cursor);
    await until(() => history.ended);
    expect(tables[0].events.slice(1).map(({ cursor }) => cursor)).toEqual(
      history.events().map(({ cursor }) => cursor),
    );
  });

  it('resends a move whose reply is lost, and it applies once', async () => {
    const proxy = await rig.proxy();
    const player = await rig.guest({ url: proxy.url });
    const [mine, theirs] = await rig.deal(player, await rig.guest());
    proxy.faults.loseReplyTo = 'mutation Move';
    player.onStateChange(() => (proxy.faults.loseReplyTo = undefined));

    const accepted = await mine.move(botMoveAt(mine)!);
    const view = await mine.reach(accepted);
    await theirs.until(({ hand }) => hand!.trick.length > 0);

    const keys = [
      ...Buffer.concat(proxy.requests)
        .toString()
        .matchAll(/"move":\{[^}]*\},"key":"(\w+)"/g),
    ].map(([, key]) => key);
    expect(keys).toEqual([expect.any(String), keys[0]]);
    expect(view.hand!.trick).toHaveLength(1);
    expect([cardsPlayed(mine).length, cardsPlayed(theirs).length]).toEqual([1, 1]);
  });

  it('notices a silent socket, and gets the move that it missed', async () => {
    const proxy = await rig.proxy();
    const player = await rig.guest({ url: proxy.url, pingEveryMs: 100, pongWithinMs: 1500 });
    const [theirs, mine] = await rig.deal(await rig.guest(), player);

    proxy.faults.network = 'silent';
    await theirs.move(botMoveAt(theirs)!);
    await until(() => player.state === 'reconnecting');
    expect(cardsPlayed(mine)).toEqual([]);
    proxy.faults.network = 'up';

    await mine.until(({ awaitedSeat }) => awaitedSeat === 1);
    expect(cardsPlayed(mine)).toMatchObject([{ seat: 0 }]);
    expect(player.state).toBe('connected');
  });

  it('carries a move through a restart of the server', async () => {
    const player = await rig.guest();
    const [mine, theirs] = await rig.deal(player, await rig.guest());
    const states = new Set<string>();
    player.onStateChange((state) => states.add(state));

    await suite.server.stop('SIGKILL');
    const moved = mine.move(botMoveAt(mine)!);
    await suite.server.start();

    await mine.reach(await moved);
    await theirs.until(({ awaitedSeat }) => awaitedSeat === 1);
    expect(cardsPlayed(theirs)).toHaveLength(1);
    expect([...states]).toEqual(['reconnecting', 'connected']);
  });

  it.each(['refused', 'silent'] as const)(
    'gives up on a request after its time when the network is %s',
    async (network) => {
      const proxy = await rig.proxy();
      proxy.faults.network = network;
      const client = rig.client({ url: proxy.url, retryForMs: 300, pongWithinMs: 100 });

      for (const request of [client.connected(), client.rules.presets(), client.follow('any')].map((each) =>
        each.catch((error) => error),
      )) {
        expect(await request).toMatchObject({ code: 'NO_CONNECTION' });
      }
    },
  );

  it('ends what is under way when it is closed', async () => {
    const proxy = await rig.proxy();
    const player = await rig.guest({ url: proxy.url });
    const [mine] = await rig.deal(player, await rig.guest());
    proxy.faults.network = 'silent';
    const underWay = Promise.allSettled([player.players.me(), mine.until(() => false)]);

    player.close();

    expect(await underWay).toMatchObject([{ reason: { code: 'STOPPED' } }, { reason: { code: 'STOPPED' } }]);
    await expect(player.players.me()).rejects.toMatchObject({ code: 'STOPPED' });
    expect([player.state, await mine.ended]).toEqual(['closed', null]);
  });
});

it('renews a ticket for quick play until it is seated, while that of a player who has gone lapses', async () => {
  const request = { rules: { players: 3 } };
  const [ann, gone, bob, eve] = [await rig.guest(), await rig.guest(), await rig.guest(), await rig.guest()];
  const place = await ann.quickPlay.join(request);
  const ticketId = (await gone.quickPlay.join(request)).value.id;
  gone.close();
  const feed = new Caller(suite.url, gone.token).subscribe(
    `subscription { ticketUpdates(ticketId: "${ticketId}") { status } }`,
  );
  await until(() => feed.ended);
  await feed.close();
  expect(feed.results.at(-1)).toEqual({ status: 'lapsed' });

  const others = await Promise.all([bob, eve].map((each) => each.quickPlay.join(request)));
  const tableId = await place.seated();
  expect(await Promise.all(others.map((each) => each.seated()))).toEqual([tableId, tableId]);
  expect((await ann.tables.view(tableId)).phase).toBe('cutting');
  expect(await place.ended).toBeNull();
});
