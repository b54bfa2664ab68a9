import type { GaigelClient } from '@gaigel/client';
import { Caller, moveInput } from '../../support/api';
import { botMove, Company, playACardEach } from '../../support/company';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { clientRig } from '../../support/client-rig';

const suite = serverForSuite({ GAIGEL_STAND_IN_SECONDS: '1' });
const rig = clientRig(suite);
const forTwo = { rules: { players: 2 } };
const guest = () => Caller.guest(suite.url);
const lookAt = (tableId: string) => `{ table(id: "${tableId}") { id } }`;

describe('the host', () => {
  it('seats bots, removes a guest and changes the rules before the start; nobody else does', async () => {
    const [host, visitor] = await Promise.all([guest(), guest()]);
    const { tableId } = await host.must('createTable', {});
    await visitor.must('joinTable', { tableId, seat: 3 });
    const attempts = {
      seatBot: {},
      clearSeat: { seat: 0 },
      changeSettings: { settings: {} },
      startTable: {},
      closeTable: {},
    };
    for (const [mutation, args] of Object.entries(attempts)) {
      expect(await visitor.send(mutation, { tableId, ...args })).toMatchObject({ code: 'FORBIDDEN' });
    }

    expect(await host.send('startTable', { tableId })).toMatchObject({ code: 'SEATS_EMPTY' });
    expect(await host.send('seatBot', { tableId, seat: 3 })).toMatchObject({ code: 'SEAT_TAKEN' });
    expect(await host.send('seatBot', { tableId, seat: 4 })).toMatchObject({
      code: 'INVALID_INPUT',
      field: 'seat',
    });
    expect(await host.send('changeSettings', { tableId, settings: forTwo })).toMatchObject({
      field: 'players',
    });
    await host.must('clearSeat', { tableId, seat: 3 });
    expect(await visitor.send('joinTable', { tableId })).toMatchObject({ code: 'FORBIDDEN' });

    await host.must('changeSettings', { tableId, settings: forTwo });
    await host.must('seatBot', { tableId });
    const { table } = await host.must('startTable', { tableId });
    expect(table.seats.map(({ occupant }: any) => occupant.playerId ?? occupant.botLevel)).toEqual([
      host.id,
      'club',
    ]);
    expect(await host.send('changeSettings', { tableId, settings: {} })).toMatchObject({
      code: 'WRONG_PHASE',
    });
  });

  it("closes a running table as nobody's win, and its hand is not archived", async () => {
    const { host, tableId } = await Company.deal(suite.url, forTwo);
    const { table } = await host.must('closeTable', { tableId });
    expect(table).toMatchObject({ closed: true, result: { outcome: 'aborted', ranking: [] } });
    expect(await host.errorOf(`{ finishedHand(id: "${table.hand.id}") { id } }`)).toBe('NOT_FOUND');
  });
});

it('starts after a change of the settings only once the others have agreed', async () => {
  const { host, players, tableId } = await Company.gather(suite.url, { ...forTwo, visibility: 'private' });
  const { tables } = rig.client({ token: players[1]!.token });
  await host.must('changeSettings', { tableId, settings: forTwo });
  expect(await host.send('startTable', { tableId })).toMatchObject({ code: 'WRONG_PHASE' });
  const view = await tables.view(tableId);
  expect(view).toMatchObject({
    agreedSettings: { visibility: 'private' },
    seats: [{ mustAgree: false }, { mustAgree: true }],
  });
  await tables.agree(tableId, view.settingsDigest);
  expect((await host.must('startTable', { tableId })).table.phase).toBe('cutting');
});

it('lets the others call a stand-in for a player who has been disconnected for a while', async () => {
  const [ann, bob] = [await rig.guest(), await rig.guest()];
  const [absent, present] = await rig.deal(ann, bob);
  const presence = await bob.presence.follow(present.id);
  await expect(present.callStandIn(0)).rejects.toMatchObject({ reason: 'NOT_OVERDUE' });

  absent.stop();
  await presence.until(({ overdueSeat }) => overdueSeat === 0);
  await present.callStandIn(0);
  await present.until(({ awaitedSeat }) => awaitedSeat === 1);
  expect(present.events).toContainEqual(
    expect.objectContaining({ __typename: 'StandInTookOver', calledBy: 1 }),
  );
  await presence.until(({ overdueSeat }) => overdueSeat === null);
  await ann.play.takeSeatBack(present.id);
  await present.until(({ seats }) => !seats[0]!.standIn);
});

it('gives a viewer who resumes the events that they would have got live, and a view without old tricks', async () => {
  const company = await Company.gather(suite.url, { ...forTwo, showPoints: false });
  const { host, tableId } = company;
  const fields = '... on CardPlayed { seat card } ... on TrickTaken { trickPoints plays { seat card } }';
  const viewers = [host, new Caller(suite.url)];
  const { cursor } = await host.table(tableId);
  const live = viewers.map((viewer) => viewer.follow(tableId, cursor, fields));
  await host.must('startTable', { tableId });
  const last = await company.playUntil(({ hand }) => hand.tricks[0] + hand.tricks[1] === 3);
  const resumed = viewers.map((viewer) => viewer.follow(tableId, cursor, fields));
  await Promise.all([...live, ...resumed].map((feed) => feed.reaches(last.cursor).finally(feed.close)));

  expect(resumed.map((feed) => feed.events())).toEqual(live.map((feed) => feed.events()));
  expect((await host.table(tableId, 'hand { points pastTricks { winner } }')).hand).toEqual({
    points: null,
    pastTricks: null,
  });
});

it('gives the last seat to one of those who race for it, and tells the others', async () => {
  const [host, ...rivals] = await Promise.all([guest(), guest(), guest(), guest()]);
  const { tableId } = await host.must('createTable', { settings: forTwo });
  const answers = await Promise.all(rivals.map((rival) => rival.send('joinTable', { tableId })));
  expect(answers.map(({ code }) => code ?? 'seated').sort()).toEqual(['SEAT_TAKEN', 'SEAT_TAKEN', 'seated']);
});

describe('a private table', () => {
  const settings = { ...forTwo, visibility: 'private' };

  it('cannot be found, followed or joined by its id alone', async () => {
    const [host, stranger] = await Promise.all([guest(), guest()]);
    const { tableId, table } = await host.must('createTable', { settings });
    const feed = stranger.follow(tableId);
    expect([await stranger.errorOf(lookAt(tableId)), await feed.failure()]).toEqual([
      'NOT_FOUND',
      'NOT_FOUND',
    ]);
    await feed.close();
    expect(await stranger.send('joinTable', { tableId, inviteCode: 'guess' })).toEqual(
      await stranger.send('joinTable', { tableId: 'nowhere' }),
    );
    expect((await stranger.must('joinTable', { tableId, inviteCode: table.inviteCode })).table.mySeat).toBe(
      1,
    );
  });

  it('ends the subscription of a guest who is removed, and gives their retries no view', async () => {
    const { host, players, tableId } = await Company.gather(suite.url, settings);
    const chat = () => players[1]!.send('chat', { tableId, text: 'Hallo', key: 'k' });
    const { cursor } = await chat();
    const feed = players[1]!.follow(tableId);
    await until(() => feed.results[0]);
    await host.must('clearSeat', { tableId, seat: 1 });
    expect(await feed.failure()).toBe('NOT_FOUND');
    await feed.close();
    expect(await chat()).toMatchObject({ cursor, table: null });
  });

  it('shows its hands to its players alone, not even to a holder of the invite', async () => {
    const company = await Company.deal(suite.url, settings);
    const { hand, matchId, inviteCode } = await company.endHandEarly();
    const ask = (caller: Caller) =>
      caller.query(`{ byPlayer: finishedHands(playerId: "${company.host.id}", waitFor: "${hand.id}") { nodes { id } }
        byMatch: finishedHands(matchId: "${matchId}", waitFor: "${hand.id}") { nodes { id } }
        player(id: "${company.host.id}") { statistics(waitFor: "${hand.id}") { hands } } }`);
    const found = (nodes: object[]) => ({
      byPlayer: { nodes },
      byMatch: { nodes },
      player: { statistics: { hands: nodes.length } },
    });
    const stranger = await guest();
    expect(await ask(company.host)).toEqual(found([{ id: hand.id }]));
    expect(await ask(stranger)).toEqual(found([]));
    expect(await stranger.errorOf(`{ finishedHand(id: "${hand.id}") { id } }`)).toBe('NOT_FOUND');
    expect(
      await stranger.errorOf(`{ table(id: "${company.tableId}", inviteCode: "${inviteCode}") { id } }`),
    ).toBe('FORBIDDEN');
  });
});

it('sends onlookers away at the start, where the table allows none', async () => {
  const { host, tableId } = await Company.gather(suite.url, { ...forTwo, onlookers: false });
  const onlooker = new Caller(suite.url);
  const feed = onlooker.follow(tableId);
  await until(() => feed.results[0]);
  await host.must('startTable', { tableId });
  expect([await feed.failure(), await onlooker.errorOf(lookAt(tableId))]).toEqual(['FORBIDDEN', 'FORBIDDEN']);
  expect(feed.events()).toEqual([]);
  await feed.close();
});

it('keeps chat as text, from onlookers and from those who muted the writer', async () => {
  const { players, tableId, host } = await Company.gather(suite.url);
  const text = '<b>"$gt"</b> =1+1 Grüß Gott';
  await players[1]!.must('mute', { tableId, playerId: host.id });
  await host.must('chat', { tableId, text: ` ${text}\r\n` });
  const chats = await Promise.all(
    [players[2]!, players[1]!, new Caller(suite.url)].map((viewer) =>
      viewer.table(tableId, 'chat { text author { name } }'),
    ),
  );
  expect(chats).toEqual([{ chat: [{ text, author: { name: 'Seat 0' } }] }, { chat: [] }, { chat: [] }]);
  expect(await host.send('chat', { tableId, text: 'x'.repeat(301) })).toMatchObject({
    code: 'INVALID_INPUT',
    field: 'text',
  });
  expect(await (await guest()).send('chat', { tableId, text: 'Hallo' })).toMatchObject({
    code: 'NOT_SEATED',
  });
});

it('shows in the replay every signal and who saw it', async () => {
  const [blind, sharp] = await Promise.all(
    [0, 1].map((noticeChance) => Company.deal(suite.url, { noticeChance })),
  );
  for (const [company, seenBy] of [
    [blind!, [2]],
    [sharp!, [1, 2, 3]],
  ] as const) {
    await company.host.must('signal', { tableId: company.tableId, signal: { lead: 'H' } });
    const { hand } = await company.endHandEarly();
    const { finishedHand } = await company.host.query(
      `{ finishedHand(id: "${hand.id}", wait: true) { events { ... on SignalSent { seat seenBy signal { kind suit } } } } }`,
    );
    expect(finishedHand.events.filter(({ signal }: any) => signal)).toEqual([
      { seat: 0, seenBy, signal: { kind: 'lead', suit: 'H' } },
    ]);
  }
});

describe('racing moves', () => {
  it('count one of the same call by two partners, and tell both the truth', async () => {
    const company = await Company.deal(suite.url);
    const { hand } = await company.playUntil(({ hand }) => hand.tricks.includes(1));
    const views = await company.views();
    const partners = [0, 2].map((offset) => hand.tricks.indexOf(1) + offset);
    const answers = await Promise.all(
      partners.map((seat) => company.players[seat]!.move(views[seat], { aus: true })),
    );
    expect(answers.map(({ code }) => code ?? 'accepted').sort()).toEqual(['WRONG_PHASE', 'accepted']);

    const { finishedHand } = await company.host.query(
      `{ finishedHand(id: "${hand.id}", wait: true) { events { __typename } standing { pool } } }`,
    );
    expect(finishedHand.events.filter(({ __typename }: any) => __typename === 'AusCalled')).toHaveLength(1);
    expect(finishedHand.standing.pool).toBe(8);
  });

  it('play one card of a double tap under two keys', async () => {
    const { host, tableId } = await Company.deal(suite.url, forTwo);
    const view = await host.table(tableId);
    const answers = await Promise.all([1, 2].map(() => host.move(view, moveInput(botMove(view)))));
    expect(answers.map(({ code }) => code ?? 'accepted').sort()).toEqual(['STALE_MOVE', 'accepted']);
    expect((await host.table(tableId)).hand.trick).toHaveLength(1);
  });
});

it('starts one rematch once every player has asked for it, with their seats kept', async () => {
  const company = await Company.deal(suite.url, { rules: { players: 3 }, format: { hands: 1 } });
  const { players, tableId } = company;
  expect(await company.host.send('rematch', { tableId })).toMatchObject({ code: 'WRONG_PHASE' });
  expect((await company.finishHand()).result.outcome).toBe('decided');

  const asked = await Promise.all([2, 1, 2].map((seat) => players[seat]!.must('rematch', { tableId })));
  const { rematchId } = await company.host.table(tableId);
  expect(asked.map((answer) => [answer.tableId, answer.table.mySeat])).toEqual(
    [2, 1, 2].map((seat) => [rematchId, seat]),
  );
  expect(await (await guest()).send('joinTable', { tableId: rematchId })).toMatchObject({
    code: 'SEAT_TAKEN',
  });
  expect((await company.host.must('rematch', { tableId })).table).toMatchObject({
    phase: 'cutting',
    mySeat: 0,
    standing: { scores: [0, 0, 0] },
  });
});

describe('a rematch', () => {
  const afterMatch = async () => {
    const company = await Company.deal(suite.url, {
      ...forTwo,
      visibility: 'private',
      format: { deckel: 1 },
    });
    await company.endHandEarly();
    return company;
  };

  it('keeps the seats when its host changes the settings, and can follow a closed table', async () => {
    const { host, players, tableId } = await afterMatch();
    await host.must('closeTable', { tableId });
    const rematch = await host.must('rematch', { tableId });
    await host.must('changeSettings', {
      tableId: rematch.tableId,
      settings: { ...forTwo, visibility: 'private' },
    });
    const { settingsDigest } = await players[1]!.table(rematch.tableId, 'settingsDigest');
    expect((await players[1]!.must('rematch', { tableId, settingsDigest })).table).toMatchObject({
      id: rematch.tableId,
      phase: 'cutting',
    });
  });

  const clientsOf = ({ players }: Company) =>
    players.map(({ token }) => rig.client({ token })) as [GaigelClient, GaigelClient];

  it('reaches a player who has left its page, and starts only under settings that they were shown', async () => {
    const company = await afterMatch();
    const [host, friend] = clientsOf(company);
    const offers = await friend.lobby.followRematchOffers();
    const { tableId } = await host.tables.rematch(company.tableId);
    const [shown] = await offers.until(({ length }) => length === 1);
    expect(shown).toMatchObject({
      id: tableId,
      mySeat: null,
      seats: [{ occupant: { player: { name: 'Seat 0' } } }, { reservedFor: { name: 'Seat 1' } }],
    });

    await host.tables.changeSettings(tableId, { ...forTwo, clockSeconds: 600 });
    const { settingsDigest } = shown!;
    for (const accept of [
      () => friend.tables.rematch(company.tableId),
      () => friend.tables.join(tableId, { settingsDigest }),
    ])
      await expect(accept()).rejects.toMatchObject({ code: 'WRONG_PHASE', reason: 'SETTINGS_CHANGED' });
    const [changed] = await offers.until(([offer]) => offer!.agreedSettings);
    expect(changed).toMatchObject({
      settings: { visibility: 'public' },
      agreedSettings: { visibility: 'private' },
    });

    await friend.tables.rematch(company.tableId, { settingsDigest: changed!.settingsDigest });
    expect(await host.tables.view(tableId)).toMatchObject({ phase: 'cutting', dealer: 0 });
    await offers.until(({ length }) => length === 0);
  });

  it.each<[string, string, (friend: GaigelClient, endedId: string, offerId: string) => Promise<unknown>]>([
    ['declines the offer', 'declined', ({ tables }, _, offerId) => tables.declineRematch(offerId)],
    ['declines at the ended table', 'declined', ({ tables }, endedId) => tables.declineRematch(endedId)],
    ['leaves the ended table', 'left', ({ tables }, endedId) => tables.leave(endedId)],
  ])('closes, and is not offered again, when the other %s', async (_, cause, refuse) => {
    const company = await afterMatch();
    const [host, friend] = clientsOf(company);
    const { tableId } = await host.tables.rematch(company.tableId);
    await refuse(friend, company.tableId, tableId);
    expect(await host.tables.view(tableId)).toMatchObject({ closed: true, rematchDeclines: [{ cause }] });
    await expect(host.tables.rematch(company.tableId)).rejects.toMatchObject({
      reason: 'NOBODY_FOR_REMATCH',
    });
  });

  it('is hidden from a player who has blocked its asker, and gone once it is withdrawn', async () => {
    const company = await afterMatch();
    const [host, friend] = clientsOf(company);
    const offerCounts = () =>
      Promise.all([host, friend].map(async ({ lobby }) => (await lobby.rematchOffers()).length));
    await host.tables.rematch(company.tableId);
    await friend.blocks.block(company.host.id);
    expect(await offerCounts()).toEqual([1, 0]);
    await friend.blocks.unblock(company.host.id);
    expect(await offerCounts()).toEqual([1, 1]);
    await host.tables.withdrawRematch(company.tableId);
    expect(await offerCounts()).toEqual([0, 0]);
  });

  it('can be asked for again after its first asker has walked away', async () => {
    const { host, players, tableId } = await afterMatch();
    const deserted = await host.must('rematch', { tableId });
    await host.must('leaveTable', { tableId: deserted.tableId });
    const second = await players[1]!.must('rematch', { tableId });
    expect((await host.table(tableId)).rematchId).toBe(second.tableId);
    expect((await host.must('rematch', { tableId })).table).toMatchObject({
      id: second.tableId,
      phase: 'cutting',
    });
  });
});

it('lets a bot finish for a player who leaves, or concedes, as the table agreed', async () => {
  const handedOver = await Company.deal(suite.url, forTwo);
  await handedOver.host.must('leaveTable', { tableId: handedOver.tableId });
  const stayer = handedOver.players[1]!;
  await until(async () => (await stayer.table(handedOver.tableId)).hand.trick.length === 1);
  expect(await stayer.table(handedOver.tableId)).toMatchObject({ hostId: stayer.id, phase: 'playing' });

  const conceded = await Company.deal(suite.url, { ...forTwo, onLeave: 'concede' });
  await playACardEach(conceded.players, conceded.tableId);
  const { table } = await conceded.host.must('leaveTable', { tableId: conceded.tableId });
  expect(table.result).toEqual({ outcome: 'conceded', ranking: [1, 0] });
});
