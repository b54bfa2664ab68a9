import { randomUUID } from 'node:crypto';
import { Caller, FAILURE } from '../../support/api';
import { Company } from '../../support/company';
import { onCluster } from '../../support/deployment';
import { serverForSuite, type TestServer } from '../../support/server';
import { until } from '../../support/until';

const suite = serverForSuite();
/** On the cluster this is a second node, so that each test crosses from one node to the other. */
let far: TestServer;
beforeAll(async () => {
  far = onCluster ? await suite.site.startServer() : suite.server;
});

const feeds: ReturnType<Caller['subscribe']>[] = [];
afterEach(() => Promise.all(feeds.splice(0).map((feed) => feed.close())));

async function subscribe(caller: Caller, selection: string) {
  const feed = caller.subscribe(`subscription { ${selection} }`);
  feeds.push(feed);
  await until(() => feed.results.length + feed.errors.length);
  return Object.assign(feed, {
    shows: (isWanted: (last: any) => unknown) => until(() => isWanted(feed.results.at(-1))),
  });
}

const guest = (url = suite.url) => Caller.guest(url);
const SUMMARY = 'id name phase freeSeats hostId occupants { playerId player { name } }';

describe('the list of public tables', () => {
  const lobby = async (args: string) =>
    (
      await new Caller(far.url).query(
        `{ lobby(${args}) { nodes { ${SUMMARY} } pageInfo { hasNextPage endCursor } } }`,
      )
    ).lobby;

  it('is paged and filtered, for anybody', async () => {
    const host = await Caller.guest(suite.url, 'Ann');
    const settings = { rules: { preset: 'preisgaigel' } };
    for (const name of ['one', 'two', 'three']) await host.must('createTable', { name, settings });
    await host.must('createTable', { settings: { ...settings, visibility: 'private' } });

    const filter = 'filter: { preset: preisgaigel, players: 3, phase: open, hasFreeSeat: true }';
    const page = await lobby(`${filter}, first: 2`);
    const rest = await lobby(`${filter}, after: "${page.pageInfo.endCursor}"`);
    expect([...page.nodes, ...rest.nodes].map(({ name }) => name)).toEqual(['three', 'two', 'one']);
    expect([page.pageInfo.hasNextPage, rest.pageInfo.hasNextPage]).toEqual([true, false]);
    expect(rest.nodes[0]).toMatchObject({
      freeSeats: 2,
      occupants: [{ player: { name: 'Ann' } }, null, null],
    });
  });

  it.each([
    ['first: 101', 'INVALID_INPUT'],
    ['filter: { players: 5 }', 'INVALID_INPUT'],
    ['after: "nonsense"', 'INVALID_CURSOR'],
  ])('refuses %s', async (args, code) => {
    const visitor = new Caller(suite.url);
    expect(await visitor.errorOf(`{ lobby(${args}) { nodes { id } } }`)).toBe(code);
    expect(await (await subscribe(visitor, `lobbyUpdates(${args}) { ids }`)).failure()).toBe(code);
  });

  it('is kept true by updates, of which play, signals, chat and private tables cause none', async () => {
    const rules = { preset: 'wikipedia' };
    const company = await Company.gather(suite.url, { rules });
    const { tableId, host } = company;
    const feed = await subscribe(
      new Caller(far.url),
      `lobbyUpdates(filter: { preset: wikipedia }) { ids changed { id phase } }`,
    );
    await host.must('startTable', { tableId });
    await feed.shows(({ changed }) => changed[0].phase === 'running');

    await company.step();
    await host.must('signal', { tableId, signal: { strongInTrumps: true } });
    await host.send('chat', { tableId, text: 'Grüß Gott' }).then(({ code }) => expect(code).toBeUndefined());
    await host.must('createTable', { settings: { rules, visibility: 'private' } });
    for (let card = 0; card < 5; card++) await company.step();

    const other = (await host.must('createTable', { settings: { rules } })).tableId;
    await feed.shows(({ ids }) => ids.length === 2);
    await host.must('changeSettings', { tableId: other, settings: { rules, visibility: 'private' } });
    await feed.shows(({ ids }) => ids.length === 1);
    await host.must('closeTable', { tableId });
    await feed.shows(({ ids }) => ids.length === 0);
    expect(feed.results).toEqual([
      { ids: [tableId], changed: [{ id: tableId, phase: 'open' }] },
      { ids: [tableId], changed: [{ id: tableId, phase: 'running' }] },
      { ids: [other, tableId], changed: [{ id: other, phase: 'open' }] },
      { ids: [tableId], changed: [] },
      { ids: [], changed: [] },
    ]);
  });
});

describe('my tables', () => {
  const MINE = 'myTables { mySeat isMyTurn summary { id phase } }';

  it('are there at once on another device, private ones too, and only with a token', async () => {
    const ann = await guest();
    const played = await ann.must('createTable', { settings: { visibility: 'private' } });
    const hosted = await ann.must('createTable', { sit: false });
    expect((await ann.at(far.url).query(`{ ${MINE} }`)).myTables).toMatchObject([
      { mySeat: null, isMyTurn: false, summary: { id: hosted.tableId } },
      { mySeat: 0, isMyTurn: false, summary: { id: played.tableId } },
    ]);
    const nobody = new Caller(suite.url);
    expect(await nobody.errorOf(`{ ${MINE} }`)).toBe('UNAUTHENTICATED');
    expect(await (await subscribe(nobody, MINE)).failure()).toBe('UNAUTHENTICATED');
  });

  it('follow sitting down, the turn and leaving, and do not stir for a signal', async () => {
    const [ann, bob] = [await guest(), await guest()];
    const feed = await subscribe(bob.at(far.url), MINE);
    const { tableId } = await ann.must('createTable', { settings: { noticeChance: 0 } });
    for (const seat of [2, 3]) await ann.must('seatBot', { tableId, seat });
    await bob.must('joinTable', { tableId });
    await feed.shows((tables) => tables.length === 1);
    await ann.must('startTable', { tableId });
    await feed.shows(([mine]) => mine.summary.phase === 'running');
    const table = await until(() => ann.table(tableId).then((view) => view.hand && view));
    await ann.must('signal', { tableId, signal: { strongInTrumps: true } });
    const { verb, card } = table.hand.legalMoves.find((move: any) => move.verb !== 'meld' && move.card);
    await ann.move(table, { [verb]: card });
    await feed.shows(([mine]) => mine.isMyTurn);
    await bob.must('leaveTable', { tableId });
    await feed.shows((tables) => tables.length === 0);
    expect(feed.results).toHaveLength(5);
  });
});

describe('quick play', () => {
  const TICKET = 'id status tableId playersMissing renewEveryMs';
  const ask = async (player: Caller, call: string) =>
    (await player.query(`mutation { result: ${call} { ${FAILURE} ... on Ticket { ${TICKET} } } }`)).result;
  const join = (player: Caller, rules: string, key: string = randomUUID()) =>
    ask(player, `joinQuickPlay(key: "${key}", rules: { ${rules} })`);
  const leave = (player: Caller, { id }: any) => ask(player, `leaveQuickPlay(ticketId: "${id}")`);
  const follow = (player: Caller, { id }: any) =>
    subscribe(player, `ticketUpdates(ticketId: "${id}") { ${TICKET} }`);

  it.each([2, 3, 4, 6])(
    'starts a table for %i with a clock, Umschlagen and no host, and tells them',
    async (size) => {
      const rules = `players: ${size}, meldDiss: true`;
      const ann = await guest();
      const ticket = await join(ann, rules, 'key');
      expect(ticket).toMatchObject({ status: 'waiting', playersMissing: size - 1, renewEveryMs: 10_000 });
      const feed = await follow(ann, ticket);
      const others = await Promise.all(Array.from({ length: size - 1 }, () => guest(far.url)));
      await Promise.all(others.map((other) => join(other, rules)));
      await until(() => feed.ended);

      const { status, tableId } = feed.results.at(-1);
      expect(status).toBe('seated');
      const table = await ann.table(
        tableId,
        'phase hostId deadline seats { occupant { playerId } } settings { seating clockSeconds rules { options { meldDiss } } }',
      );
      expect(table).toMatchObject({
        phase: 'cutting',
        hostId: null,
        deadline: expect.any(String),
        settings: { seating: 'umschlagen', clockSeconds: 30, rules: { options: { meldDiss: true } } },
      });
      expect(table.seats.map(({ occupant }: any) => occupant.playerId).sort()).toEqual(
        [ann, ...others].map(({ id }) => id).sort(),
      );
      expect(await join(ann.at(far.url), rules, 'key')).toMatchObject({ status: 'seated', tableId });
      expect(await leave(ann, ticket)).toMatchObject({ status: 'seated', tableId });
    },
  );

  it('matches nobody who has left, or has gone to another queue', async () => {
    const [ann, bob, eve] = [await guest(), await guest(), await guest(far.url)];
    const rules = 'players: 2, autoAus: true';
    const left = await join(ann, rules, 'key');
    expect(await leave(ann.at(far.url), left)).toMatchObject({ status: 'left' });
    expect(await join(ann, rules, 'key')).toMatchObject({ status: 'left' });

    const feed = await follow(bob, await join(bob, rules));
    await join(bob.at(far.url), 'players: 6, autoAus: true');
    await feed.shows(({ status }) => status === 'left');
    expect(await join(eve, rules)).toMatchObject({ status: 'waiting' });
  });

  it("refuses bad rules, a reused key, and somebody else's ticket", async () => {
    const [ann, bob] = [await guest(), await guest()];
    const ticket = await join(ann, 'openLead: true', 'key');
    expect(await join(ann, 'players: 5')).toMatchObject({ code: 'INVALID_INPUT', field: 'players' });
    expect(await join(ann, '', '')).toMatchObject({ code: 'INVALID_INPUT', field: 'key' });
    expect(await join(ann, 'players: 3', 'key')).toMatchObject({ code: 'KEY_REUSED' });
    expect(await join(new Caller(suite.url), '')).toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await leave(bob, ticket)).toMatchObject({ code: 'NOT_FOUND' });
    expect(await (await follow(bob, ticket)).failure()).toBe('NOT_FOUND');
  });

  it('keeps its queue, its answers and the lists through a crash', async () => {
    const rules = 'players: 2, lastTrickBonus: 10';
    const [ann, bob, eve, tom] = [
      await guest(far.url),
      await guest(far.url),
      await guest(far.url),
      await guest(far.url),
    ];
    await join(ann, rules, 'key');
    const { tableId } = await join(bob, rules);
    await join(eve, rules, 'key');
    await far.restart();

    expect(await join(ann, rules, 'key')).toMatchObject({ status: 'seated', tableId });
    expect(await join(eve, rules, 'key')).toMatchObject({ status: 'waiting' });
    expect(await ann.query('{ myTables { summary { id } } lobby(first: 1) { nodes { id } } }')).toEqual({
      myTables: [{ summary: { id: tableId } }],
      lobby: { nodes: [{ id: tableId }] },
    });
    expect(await join(tom, rules)).toMatchObject({ status: 'seated' });
  });
});

describe('presence', () => {
  const attend = (player: Caller, tableId: string) =>
    subscribe(player, `tableUpdates(tableId: "${tableId}") { cursor }`);
  const watch = (viewer: Caller, args: string) =>
    subscribe(viewer, `presenceUpdates(${args}) { seats playerIds }`);

  it('shows a player from their first subscription to their last, and never an onlooker', async () => {
    const [ann, bob] = [await guest(), await guest(far.url)];
    const { tableId } = await ann.must('createTable', {});
    await ann.must('seatBot', { tableId, seat: 3 });
    const feed = await watch(new Caller(suite.url), `tableId: "${tableId}"`);
    const bobs = await attend(bob, tableId);
    const [phone, laptop] = [await attend(ann, tableId), await attend(ann.at(far.url), tableId)];
    await feed.shows(({ seats }) => seats.length === 1);
    await bob.must('joinTable', { tableId });
    await feed.shows(({ seats }) => seats.length === 2);

    await phone.close();
    await bobs.close();
    await feed.shows(({ seats }) => seats.length === 1);
    const { seats } = await bob.at(suite.url).table(tableId, 'seats { connected }');
    expect(seats.map(({ connected }: any) => connected)).toEqual([true, false, null, null]);
    await laptop.close();
    await feed.shows(({ seats }) => seats.length === 0);
    await ann.must('closeTable', { tableId });
    await until(() => feed.ended);
    expect(feed.results.map(({ playerIds }) => playerIds)).toEqual([
      [],
      [ann.id],
      [ann.id, bob.id],
      [ann.id],
      [],
    ]);
  });

  it('is only for those who may view the table, and only as long as they may', async () => {
    const [ann, stranger] = [await guest(), await guest(far.url)];
    const { tableId, table } = await ann.must('createTable', {
      settings: { rules: { players: 2 }, visibility: 'private' },
    });
    expect(await (await watch(stranger, `tableId: "${tableId}"`)).failure()).toBe('NOT_FOUND');
    const invited = await watch(stranger, `tableId: "${tableId}", inviteCode: "${table.inviteCode}"`);
    expect(invited.results).toEqual([{ seats: [], playerIds: [] }]);
    await ann.must('seatBot', { tableId });
    await ann.must('startTable', { tableId });
    expect(await invited.failure()).toBe('FORBIDDEN');
  });

  if (onCluster) {
    it('drops the players of a node that is killed, and keeps the others', async () => {
      const { tableId, players } = await Company.gather([suite.url, far.url], { rules: { players: 2 } });
      for (const player of players) await attend(player, tableId);
      const feed = await watch(players[0]!, `tableId: "${tableId}"`);
      await feed.shows(({ seats }) => seats.length === 2);

      await far.restart('SIGKILL');
      await feed.shows(({ seats }) => seats.length === 1);
      const newcomer = await watch(players[1]!, `tableId: "${tableId}"`);
      await newcomer.shows(({ seats }) => seats.length === 1);
      expect([feed, newcomer].map(({ results }) => results.at(-1).seats)).toEqual([[0], [0]]);
    });
  }
});

describe('links', () => {
  it('let a friend into a private table, and are shown to its players only', async () => {
    const [ann, bob] = [await guest(), await guest(far.url)];
    const { tableId, table } = await ann.must('createTable', { settings: { visibility: 'private' } });
    const { link } = await ann.table(tableId, 'link');
    expect(link).toBe(`/table/${tableId}?invite=${table.inviteCode}`);
    const { invitation, seen } = await bob.query(
      `{ invitation: invitationFromLink(link: "${suite.url}${link}") { tableId inviteCode }
         seen: table(id: "${tableId}", inviteCode: "${table.inviteCode}") { link } }`,
    );
    expect(seen.link).toBeNull();
    expect((await bob.must('joinTable', invitation)).table.mySeat).toBe(1);

    const open = await ann.must('createTable', {});
    expect(await ann.table(open.tableId, 'link')).toEqual({ link: `/table/${open.tableId}` });
  });

  it('carry house rules there and back', async () => {
    const visitor = new Caller(suite.url);
    const fields = 'link preset options { players meldDiss }';
    const { rules } = await visitor.query(
      `{ rules(input: { preset: wirtshaus, players: 2, meldDiss: true }) { ${fields} } }`,
    );
    expect(rules.link).toBe('/new?preset=wirtshaus&players=2&meldDiss=true');
    expect(await visitor.query(`{ rules: rulesFromLink(link: "${rules.link}") { ${fields} } }`)).toEqual({
      rules,
    });
    expect(await visitor.errorOf('{ rulesFromLink(link: "/new?meldDiss=maybe") { link } }')).toBe(
      'INVALID_INPUT',
    );
  });
});
