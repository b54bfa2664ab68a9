import { OPTION_NAMES, VERBS } from '@gaigel/rules';
import { Caller, moveInput } from '../../support/api';
import { botMove, Company } from '../../support/company';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';

const suite = serverForSuite();
const forTwo = { rules: { players: 2 } };
const firstCard = (view: any) => moveInput(view.hand.legalMoves.find(({ card }: any) => card));

it('lists the presets and options, and spells out a choice of rules', async () => {
  const data = await new Caller(suite.url).query(`{
    presets { name playerCounts options { players } } ruleOptions { name values }
    rules(input: {preset: wirtshaus, players: 6, autoAus: true}) { options { handSize autoAus meldTiming } } }`);
  expect(data.presets.map(({ name }: any) => name)).toEqual([
    'standard',
    'wikipedia',
    'wirtshaus',
    'preisgaigel',
  ]);
  expect(data.presets[3]).toMatchObject({ playerCounts: [3], options: { players: 3 } });
  expect(data.ruleOptions.map(({ name }: any) => name)).toEqual(OPTION_NAMES);
  expect(data.ruleOptions).toContainEqual({ name: 'falseAusStake', values: ['2', '1'] });
  expect(data.rules.options).toEqual({ handSize: 4, autoAus: true, meldTiming: 'onLead' });
});

it('tries table settings, and names the one at fault', async () => {
  const tried = (input: string) =>
    new Caller(suite.url).post(`{ tableSettings(input: ${input}) { clockSeconds winken format { kind } } }`);
  expect((await tried('{rated: true, rules: {players: 3}}')).data.tableSettings).toEqual({
    clockSeconds: 60,
    winken: false,
    format: { kind: 'hands' },
  });
  expect((await tried('{rated: true, visibility: private}')).errors![0].extensions).toMatchObject({
    code: 'INVALID_INPUT',
    field: 'visibility',
  });
});

it('takes every verb to the referee', async () => {
  const { host, tableId, players } = await Company.deal(suite.url, forTwo);
  const view = await players[1]!.table(tableId);
  const values: Record<string, unknown> = { meld: 'H', aufFarbe: 'H', challenge: 0 };
  for (const verb of VERBS) {
    const takesCard = ['play', 'hoeherHat', 'zweiteAlte', 'geElfen', 'trumpLead', 'openLead'].includes(verb);
    const answer = await players[1]!.move(view, {
      [verb]: takesCard ? view.hand.cards[0] : (values[verb] ?? true),
    });
    expect(answer).toMatchObject({
      __typename: 'IllegalMove',
      code: 'ILLEGAL_MOVE',
      rule: expect.any(String),
    });
  }
  expect((await host.table(tableId)).cursor).toBe(view.cursor);
});

describe('a refusal names its cause and changes nothing', () => {
  let company: Company;
  let view: any;
  beforeAll(async () => {
    company = await Company.deal(suite.url, forTwo);
    view = await company.host.table(company.tableId);
  });
  afterEach(async () => expect(await company.host.table(company.tableId)).toEqual(view));

  it.each([
    ['no token', () => new Caller(suite.url).move(view, firstCard(view)), 'UNAUTHENTICATED', /needs a token/],
    [
      'a bad token',
      () => new Caller(suite.url, 'a.b.c').move(view, firstCard(view)),
      'UNAUTHENTICATED',
      /not issued/,
    ],
    [
      "a player's id as token",
      () => new Caller(suite.url, company.host.id).move(view, firstCard(view)),
      'UNAUTHENTICATED',
      /not issued/,
    ],
    [
      'a stranger',
      async () => (await Caller.guest(suite.url)).move(view, firstCard(view)),
      'NOT_SEATED',
      /no seat/,
    ],
    [
      'an unknown table',
      () => company.host.send('startTable', { tableId: 'nowhere' }),
      'NOT_FOUND',
      /no such table/,
    ],
    [
      'a cursor from the future',
      () => company.host.move({ ...view, cursor: view.cursor.replace(/\.\d+/, '.999') }, firstCard(view)),
      'INVALID_CURSOR',
      /cursor/,
    ],
    ['a move that says no', () => company.host.move(view, { aus: false }), 'INVALID_INPUT', /aus: true/],
    ['an empty key', () => company.host.move(view, firstCard(view), ''), 'INVALID_INPUT', /key/],
    ['a challenge of no side', () => company.host.move(view, { challenge: 7 }), 'ILLEGAL_MOVE', /side/],
    [
      'invalid options',
      () =>
        company.host.send('createTable', {
          settings: { rules: { players: 6, handSize: 4, aufFarbe: true } },
        }),
      'INVALID_INPUT',
      /aufFarbe/,
    ],
    [
      'a blank name',
      () => company.host.send('createGuest', { name: ' \u200b ' }, ''),
      'INVALID_INPUT',
      /empty/,
    ],
  ])('%s', async (_, send, code, message) => {
    expect(await send()).toMatchObject({ code, message: expect.stringMatching(message) });
  });

  it('in queries and subscriptions too', async () => {
    const forged = new Caller(suite.url, 'a.b.c');
    expect(await company.host.errorOf('{ table(id: "nowhere") { id } }')).toBe('NOT_FOUND');
    expect(await company.host.errorOf('{ finishedHand(id: "none") { id } }')).toBe('NOT_FOUND');
    expect(await company.host.errorOf('{ player(id: "nobody") { id } }')).toBe('NOT_FOUND');
    expect(await company.host.errorOf('{ finishedHands(after: "x") { nodes { id } } }')).toBe(
      'INVALID_CURSOR',
    );
    expect(await company.host.errorOf('{ finishedHands(first: 101) { nodes { id } } }')).toBe(
      'INVALID_INPUT',
    );
    expect(await forged.errorOf(`{ table(id: "${view.id}") { id } }`)).toBe('UNAUTHENTICATED');

    const feeds = [forged.follow(view.id), company.host.follow('nowhere'), company.host.follow(view.id, 'x')];
    expect(await Promise.all(feeds.map((feed) => feed.failure()))).toEqual([
      'UNAUTHENTICATED',
      'NOT_FOUND',
      'INVALID_CURSOR',
    ]);
    await Promise.all(feeds.map((feed) => feed.close()));
  });
});

describe('an idempotency key', () => {
  it('gives a retry the first answer, after the table has closed too', async () => {
    const company = await Company.deal(suite.url, forTwo);
    const view = await company.host.table(company.tableId);
    const first = await company.host.move(view, firstCard(view), 'k');
    await company.step();
    const { cursor } = await company.host.must('closeTable', { tableId: view.id });
    expect(await company.host.move(view, firstCard(view), 'k')).toMatchObject({
      cursor: first.cursor,
      table: { cursor },
    });
    expect(await company.host.move(view, { aus: true }, 'k')).toMatchObject({ code: 'KEY_REUSED' });
  });

  it("is its player's own, and is not used up by a refusal", async () => {
    const { host, players, tableId } = await Company.deal(suite.url, forTwo);
    const view = await host.table(tableId);
    expect(await host.move(view, { aus: true }, 'k')).toMatchObject({ code: 'ILLEGAL_MOVE' });
    expect(await host.move(view, firstCard(view), 'k')).toMatchObject({ __typename: 'Accepted' });
    const next = await players[1]!.table(tableId);
    expect(await players[1]!.move(next, firstCard(next), 'k')).toMatchObject({ __typename: 'Accepted' });
  });

  it('makes one table of a repeated create', async () => {
    const host = await Caller.guest(suite.url);
    const answers = await Promise.all(
      [1, 2, 3].map(() => host.must('createTable', { key: 'k', name: 'Stammtisch' })),
    );
    expect(new Set(answers.map(({ tableId }) => tableId)).size).toBe(1);
    expect(await host.send('createTable', { key: 'k', name: 'Another' })).toMatchObject({
      code: 'KEY_REUSED',
    });
    expect(await host.table(answers[0].tableId, 'name')).toEqual({ name: 'Stammtisch' });
  });
});

it('refuses a card as stale once another was played', async () => {
  const company = await Company.deal(suite.url, forTwo);
  const second = company.players[1]!;
  const early = await second.table(company.tableId);
  await company.step();
  const card = firstCard(await second.table(company.tableId));
  expect(await second.move(early, card)).toMatchObject({ code: 'STALE_MOVE' });
});

it('lets a client play a match against a bot from its subscription alone', async () => {
  const host = await Caller.guest(suite.url);
  const { tableId } = await host.must('createTable', {
    settings: { ...forTwo, showPoints: true, format: { hands: 3 } },
  });
  await host.must('seatBot', { tableId });
  await host.must('startTable', { tableId });
  const feed = host.follow(tableId, null, '... on CardsDealt { dealer knock }');
  for (let answered: string | undefined; ;) {
    const { table } = await until(() => feed.results.at(-1)?.cursor !== answered && feed.results.at(-1));
    answered = table.cursor;
    if (table.phase === 'ended') break;
    if (table.phase === 'cutting' && table.awaitedSeat === 0) await host.must('knock', { tableId });
    else if (botMove(table)) await host.move(table, moveInput(botMove(table)));
  }
  await feed.close();
  const deals = feed.events().filter(({ __typename }) => __typename === 'CardsDealt');
  expect(deals.slice(0, 3)).toMatchObject([
    { dealer: 1, knock: true },
    { dealer: 0, knock: false },
    { dealer: 1, knock: true },
  ]);
});

it('resumes seats and onlookers from their cursors with no gap and no repeat', async () => {
  const company = await Company.deal(suite.url);
  const viewers = [company.host, new Caller(suite.url)];
  const fields = '... on CardPlayed { seat card } ... on CardsDrawn { draws { card } }';
  const cursors = await Promise.all(
    viewers.map(async (viewer) => (await viewer.table(company.tableId)).cursor),
  );
  const unbroken = viewers.map((viewer, index) => viewer.follow(company.tableId, cursors[index], fields));
  const pieced = viewers.map(() => [] as any[]);

  for (let round = 0; round < 4; round++) {
    await company.host.must('chat', { tableId: company.tableId, text: 'Auf geht’s' });
    for (let step = 0; step < 3; step++) await company.step();
    for (const [index, viewer] of viewers.entries()) {
      const piece = viewer.follow(company.tableId, cursors[index], fields);
      cursors[index] = (await viewer.table(company.tableId)).cursor;
      await Promise.all([piece.reaches(cursors[index]), unbroken[index]!.reaches(cursors[index])]);
      pieced[index]!.push(...piece.events());
      await piece.close();
    }
  }
  expect(pieced).toEqual(unbroken.map((feed) => feed.events()));
  expect(pieced[0]!.length - pieced[1]!.length).toBe(4);

  await company.host.must('closeTable', { tableId: company.tableId });
  await until(() => unbroken.every(({ ended }) => ended));
  await Promise.all(unbroken.map((feed) => feed.close()));
});

it('has a hand in the archive, with its replay and statistics, as soon as it has ended', async () => {
  const company = await Company.deal(suite.url, forTwo);
  const { hand } = await company.finishHand();
  const { finishedHand, finishedHands, me } = await company.host.query(
    `query ($id: ID!, $player: ID!) {
      finishedHand(id: $id, wait: true) { points record occupants { player { name } }
        events { __typename ... on CardsDealt { hands } ... on CardPlayed { card } } }
      finishedHands(playerId: $player, waitFor: $id) { nodes { id } }
      me { statistics(waitFor: $id) { hands wins points } } }`,
    { id: hand.id, player: company.host.id },
  );
  expect(finishedHand).toMatchObject({
    points: hand.points,
    occupants: [{ player: { name: 'Seat 0' } }, { player: { name: 'Seat 1' } }],
  });
  expect(finishedHand.events[1].hands.flat()).toHaveLength(10);
  const cards = finishedHand.events
    .filter(({ __typename }: any) => __typename === 'CardPlayed')
    .map(({ card }: any) => card);
  expect(cards).toEqual(
    finishedHand.record.moves.flatMap((move: string) => move.match(/\b[EBHS][ATKOU7]$/) ?? []),
  );
  expect(finishedHands.nodes).toEqual([{ id: hand.id }]);
  expect(me.statistics).toEqual({
    hands: 1,
    wins: Number(hand.result.ranking[0] === 0),
    points: hand.points[0],
  });
});
