// The tests run in order, through one day and into the next.
import type { GaigelClient } from '@gaigel/client';
import { join } from 'node:path';
import { Caller } from '../../support/api';
import { clientRig } from '../../support/client-rig';
import { movableClock } from '../../support/clock/movable';
import { courseOf, houseHasPlayed, playDeal } from '../../support/deal-sets';
import { onCluster } from '../../support/deployment';
import { gaigelOutput, runGaigel } from '../../support/gaigel';
import { PASSWORD } from '../../support/members';
import { tapLog } from '../../support/raw-log';
import { everyFieldBelow, QUERIES_WITHOUT_OWN_CARDS } from '../../support/schema-walk';
import { freshSite, type TestServer } from '../../support/server';
import { until } from '../../support/until';

// These days are past, since Kafka refuses records from the future.
const [DAY, NEXT_DAY] = ['2025-03-29', '2025-03-30'];
const site = freshSite({ GAIGEL_REVIEW_SAMPLES: '20' });
const clock = movableClock(site.env.GAIGEL_DATA_DIR!);
const suite = { url: '' };
const rig = clientRig(suite);
const accounts = {} as Record<'anna' | 'bert' | 'guest' | 'leaver', { token: string; id: string }>;
const as = (name: keyof typeof accounts, url = suite.url) => rig.client({ token: accounts[name].token, url });
const nameOf = ({ entrant }: any) => entrant.player?.name ?? entrant.botLevel;
let server: TestServer;
let annasHand: string;
let noted: { commitment: string | null; nextCommitment: string | null };

async function listed(client: GaigelClient, input = {}) {
  return (await client.dealSets.dailyStandings(input)).nodes.map(nameOf).sort();
}

beforeAll(async () => {
  clock.moveTo(`${DAY}T10:00:00Z`);
  server = await site.startServer(clock.env);
  suite.url = server.url;
  for (const name of ['anna', 'bert', 'guest', 'leaver'] as const) {
    const client = rig.client();
    const isGuest = name === 'guest' || name === 'leaver';
    const { token, player } = await (isGuest
      ? client.account.createGuest(name)
      : client.account.register(name, PASSWORD));
    accounts[name] = { token, id: player.id };
  }
});
afterAll(() => site.cleanUp());

it('offers five deals until midnight in Berlin, with the house bots in the field', async () => {
  const visitor = rig.client();
  const today = await visitor.dealSets.daily();
  noted = today;
  expect(today).toMatchObject({
    id: DAY,
    endsAt: `${DAY}T23:00:00.000Z`,
    isOver: false,
    seed: null,
    myScore: null,
  });
  expect(today.deals.map(({ number, myState }) => `${number} ${myState}`)).toEqual(
    [1, 2, 3, 4, 5].map((number) => `${number} open`),
  );
  await houseHasPlayed(() => visitor.dealSets.dailyStandings());
  expect(await listed(visitor)).toEqual(['beginner', 'club', 'expert']);

  for (const number of [0, 6])
    await expect(as('anna').dealSets.startDaily(number)).rejects.toMatchObject({ field: 'number' });
  for (const day of ['29.3.2025', '2025-02-30'])
    await expect(visitor.dealSets.daily(day)).rejects.toMatchObject({ field: 'day' });
  for (const day of [NEXT_DAY, '2025-03-28'])
    await expect(visitor.dealSets.daily(day)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(visitor.dealSets.challenge(NEXT_DAY)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(as('anna').dealSets.startChallenge(NEXT_DAY, 1)).rejects.toMatchObject({ code: 'NOT_FOUND' });
});

it('gives two who play alike the same hand, on another node and across a restart', async () => {
  const anna = as('anna');
  annasHand = await playDeal(anna, anna.dealSets.startDaily(1));

  const other = onCluster ? await site.startServer(clock.env) : server;
  const [bert, secondDevice] = [as('bert', other.url), as('bert')];
  const starts = await Promise.all([bert, secondDevice].map((device) => device.dealSets.startDaily(1)));
  const begun = await playDeal(bert, bert.dealSets.startDaily(1), { cards: 1 });
  expect(starts.map(({ tableId }) => tableId)).toEqual([begun, begun]);
  await other.restart();
  expect((await bert.dealSets.daily()).deals[0]).toMatchObject({ myState: 'running', myTableId: begun });
  expect(await playDeal(bert, bert.dealSets.startDaily(1))).toBe(begun);

  expect(await courseOf(bert, begun)).toEqual(await courseOf(anna, annasHand));
  const [own, others] = await Promise.all([anna, bert].map((client) => client.dealSets.daily()));
  expect(own!.deals[0]).toMatchObject({ myState: 'finished', myPlay: { handId: annasHand } });
  expect((await anna.dealSets.daily()).myScore).toBe(others!.myScore);
  if (other !== server) await other.stop();
});

it('scores a deal against all who played it, and one that was left as lost', async () => {
  const [guest, leaver] = [as('guest'), as('leaver')];
  await playDeal(guest, guest.dealSets.startDaily(1), { pick: -1 });
  await leaver.tables.leave((await leaver.dealSets.startDaily(1)).tableId);
  expect(await leaver.dealSets.daily()).toMatchObject({ myScore: 0, myShareLine: '⬛⬜⬜⬜⬜ 0/500' });
  await expect(leaver.dealSets.startDaily(1)).rejects.toMatchObject({ reason: 'DEAL_PLAYED' });

  const { nodes: plays } = await guest.dealSets.plays(DAY, 1);
  const orderOf = ({ outcome }: (typeof plays)[number]) =>
    outcome ? outcome.gain * 1000 + (outcome.gain > 0 ? -outcome.points[1]! : outcome.points[0]!) : -Infinity;
  const matchpoints = plays.map((play) => {
    const beaten = plays.reduce(
      (sum, other) => sum + (orderOf(other) < orderOf(play) ? 1 : orderOf(other) === orderOf(play) ? 0.5 : 0),
      -0.5,
    );
    return Math.round((100 * beaten) / 6);
  });
  expect(plays.map(({ score }) => score)).toEqual(matchpoints);
  expect([plays.length, nameOf(plays[6]), plays[6]!.handId]).toEqual([7, 'leaver', null]);
  const firstPage = await guest.dealSets.plays(DAY, 1, { first: 4 });
  const rest = await guest.dealSets.plays(DAY, 1, { after: firstPage.pageInfo.endCursor });
  expect([...firstPage.nodes, ...rest.nodes]).toEqual(plays);

  expect(await listed(guest)).toEqual(['anna', 'beginner', 'bert', 'club', 'expert']);
  const { mine, nodes } = await guest.dealSets.dailyStandings();
  expect(mine).toMatchObject({
    rank: null,
    deals: 1,
    score: plays.find((play) => nameOf(play) === 'guest')!.score,
  });
  expect(new Set(nodes.filter(({ entrant }) => entrant.player).map(({ rank }) => rank)).size).toBe(1);
  expect(await Promise.all([guest, leaver].map(({ dealSets }) => dealSets.streak()))).toEqual([1, 0]);
});

it("gives a running day's cards to nobody who has not finished the deal, by any field", async () => {
  const [anna, bert] = [as('anna'), as('bert')];
  const { tableId: running } = await bert.dealSets.startDaily(2);
  const secretHand = await playDeal(anna, anna.dealSets.startDaily(3));
  const { record } = await anna.archive.replay(secretHand, { wait: true });
  await anna.reviews.request(secretHand);
  const houseHand = (await anna.dealSets.plays(DAY, 3)).nodes.find(
    ({ entrant }) => entrant.botLevel,
  )!.handId!;

  const tap = await tapLog(site.env);
  const seeds = [...new Set(JSON.stringify(await tap.allEvents()).match(/(?<="(seed|botSeed|salt)":")\w+/g))];
  await tap.close();
  expect(seeds).toHaveLength(14);

  const known = { first: 2, number: 3, setId: DAY, playerId: accounts.anna.id, step: 1 };
  const queries = QUERIES_WITHOUT_OWN_CARDS.flatMap((field) =>
    [secretHand, houseHand, running, DAY, accounts.anna.id].map(
      (id) => `{ ${everyFieldBelow(field, { ...known, id, handId: id, tableId: id })} }`,
    ),
  );
  for (const token of [undefined, accounts.leaver.token]) {
    const answers = [];
    for (const query of new Set(queries)) answers.push(await new Caller(suite.url, token).post(query));
    const codes = answers.flatMap(({ errors = [] }) => errors.map(({ extensions }: any) => extensions.code));
    expect(
      codes.filter((code) => !['NOT_FOUND', 'UNAUTHENTICATED', 'FORBIDDEN', 'INVALID_INPUT'].includes(code)),
    ).toEqual([]);
    const told = JSON.stringify(answers);
    expect(told).toContain(noted.commitment);
    expect(told.match(/(?<![\w-])[EBHS][ATKOU7](?![\w-])/g)).toBeNull();
    expect(seeds.filter((seed) => told.includes(seed))).toEqual([]);
  }

  // Bert has finished another deal, which opens only that one.
  expect((await bert.archive.hand(annasHand)).dealSet).toMatchObject({ setId: DAY, number: 1 });
  const refused = [
    bert.archive.hand(secretHand),
    bert.reviews.request(secretHand),
    bert.practice.create({ handId: secretHand, step: 1, seat: 0 }),
    anna.tables.view(running),
  ];
  for (const { reason } of (await Promise.allSettled(refused)) as any[])
    expect(reason.code).toBe('NOT_FOUND');
  await expect(bert.dealSets.plays(DAY, 2)).rejects.toMatchObject({ reason: 'HAND_STILL_SECRET' });
  await expect(anna.dealSets.createChallenge({ handId: secretHand })).rejects.toMatchObject({
    reason: 'HAND_STILL_SECRET',
  });
  const { id, ...copied } = record as any;
  expect(await anna.imports.add([copied])).toMatchObject([{ cause: expect.stringContaining('secret') }]);
  expect(seeds.filter((seed) => seed !== copied.proof.seed && JSON.stringify(record).includes(seed))).toEqual(
    [],
  );
  expect(await (await anna.exports.file({ playerId: accounts.anna.id }, 'jsonl')).text()).toBe('');
  for (const client of [anna, rig.client()])
    for (const day of [DAY, NEXT_DAY]) {
      const secret = { reason: 'HAND_STILL_SECRET' };
      await expect(client.archive.hands({ filter: { day } })).rejects.toMatchObject(secret);
      await expect(client.exports.file({ filter: { day } }, 'jsonl')).rejects.toMatchObject(secret);
    }
  expect(seeds.filter((seed) => server.logs.includes(seed))).toEqual([]);
  expect((await runGaigel(['verify', '--url', suite.url, '--day', DAY])).stderr).toContain('secret until');
});

it("lists a club's players, guests too, for its members alone", async () => {
  const [guest, anna] = [as('guest'), as('anna')];
  const { id: clubId } = await anna.clubs.create('Verein');
  const [member] = (await anna.clubs.addMembers(clubId, ['Gast'])).members;
  await expect(listed(guest, { clubId })).rejects.toMatchObject({ reason: 'NOT_IN_CLUB' });
  const invited = await anna.clubs.invite(clubId, member!.id);
  await guest.clubs.accept(invited.members[0]!.code!.code);
  expect(await listed(guest, { clubId })).toEqual(['anna', 'beginner', 'club', 'expert', 'guest']);
});

it('refuses a second try even when the table is forgotten', async () => {
  // Tables close a quarter of an hour after their end, and are forgotten ten minutes later.
  const anna = as('anna');
  await server.stop();
  clock.moveBy(3_600_000);
  server.env.GAIGEL_TABLE_IDLE_SECONDS = '1';
  await server.start();
  await until(async () => (await anna.tables.view(annasHand)).closed);
  await server.stop();
  clock.moveBy(3_600_000);
  await server.start();
  await expect(anna.tables.view(annasHand)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(anna.dealSets.startDaily(1)).rejects.toMatchObject({ reason: 'DEAL_PLAYED' });
  expect((await as('bert').dealSets.daily()).deals.map(({ myState }) => myState)).toEqual([
    'finished',
    'running',
    'open',
    'open',
    'open',
  ]);
});

it('ends running deals at midnight, opens the day, and proves its deals', async () => {
  await server.stop();
  clock.moveTo(`${DAY}T23:00:01Z`);
  await server.start();
  const [visitor, anna, bert] = [rig.client(), as('anna'), as('bert')];
  await until(async () => (await bert.dealSets.daily(DAY)).deals[1]!.myPlay);
  expect((await bert.dealSets.daily(DAY)).deals[1]).toMatchObject({ myState: 'left', myPlay: { score: 0 } });
  await expect(anna.dealSets.startDaily(4, DAY)).rejects.toMatchObject({ reason: 'DEALS_OVER' });
  // The clocks go forward on the next day.
  expect(await visitor.dealSets.daily()).toMatchObject({
    id: NEXT_DAY,
    endsAt: `${NEXT_DAY}T22:00:00.000Z`,
    commitment: noted.nextCommitment,
  });
  expect(await visitor.archive.hand(annasHand)).toMatchObject({ visibility: 'public' });
  expect((await visitor.dealSets.plays(DAY, 1)).nodes).toHaveLength(7);

  const verify = (commitment: string) =>
    runGaigel(['verify', '--url', suite.url, '--day', DAY, '--commitment', commitment]);
  expect(await verify(noted.commitment!)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('hold. Plays checked: 19.'),
  });
  expect(await verify(noted.nextCommitment!)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('not the one that was noted'),
  });
  const { record } = await visitor.archive.replay(annasHand);
  expect(await runGaigel(['verify', '-'], { input: JSON.stringify(record) })).toMatchObject({ code: 0 });
});

it('searches and exports the plays of a day that is over', async () => {
  const visitor = rig.client();
  const idsOf = (hands: { id: string }[]) => hands.map(({ id }) => id);
  const filter = { day: DAY };
  const first = await visitor.archive.hands({ filter, first: 10 });
  const rest = await visitor.archive.hands({ filter, after: first.pageInfo.endCursor });
  const found = idsOf([...first.nodes, ...rest.nodes]);
  expect(new Set(found).size).toBe(19);
  const annas = (await visitor.archive.hands({ filter, playerId: accounts.anna.id })).nodes;
  expect([annas.length, annas[1]]).toMatchObject([2, { id: annasHand, visibility: 'public' }]);

  const exported = async (...flags: string[]) => {
    const { stdout } = await runGaigel(['export', '--url', suite.url, '--day', DAY, ...flags]);
    return stdout.trim().split('\n');
  };
  const lines = await exported();
  const records = lines.map((line) => JSON.parse(line));
  expect(idsOf(records).sort()).toEqual(found.toSorted());
  expect(await exported('--after', records[9].cursor)).toEqual(lines.slice(10));
  const seats = await visitor.exports.file({ filter, playerId: accounts.anna.id }, 'csv', { rows: 'seats' });
  expect((await seats.text()).trim().split('\n')).toHaveLength(1 + 2 * 4);

  for (const query of ['day=2025-03-28', 'day=soon', `day=${DAY}&changes=true`, `day=${DAY}&rows=matches`])
    expect((await fetch(`${suite.url.replace('/graphql', '')}/export/hands?${query}`)).status).toBe(400);
});

it('adds up the week, and keeps the streak', async () => {
  const anna = as('anna');
  expect(await anna.dealSets.streak()).toBe(1);
  await playDeal(anna, anna.dealSets.startDaily(1));
  await houseHasPlayed(() => anna.dealSets.dailyStandings());
  const days = await Promise.all([DAY, NEXT_DAY].map((day) => anna.dealSets.daily(day)));
  const { mine } = await anna.dealSets.dailyStandings({ period: 'week' });
  expect(mine).toMatchObject({ deals: 3, score: days[0]!.myScore! + days[1]!.myScore! });
  expect(await anna.dealSets.streak()).toBe(2);
  expect((await anna.dealSets.dailyStandings({ period: 'week', day: '2025-03-31' })).nodes).toEqual([]);
  const own = [];
  for await (const { setId, hand } of anna.dealSets.myPlays()) own.push(hand && setId);
  expect(own).toEqual([NEXT_DAY, DAY, DAY]);
});

it('counts in no statistic or rating, and in no search without its day', async () => {
  const anna = as('anna');
  const report = await new Caller(suite.url).query(
    '{ serverReport(filter: { includeBotTables: true }) { hands } }',
  );
  expect(report.serverReport.hands).toBe(0);
  expect((await anna.archive.hands({ playerId: accounts.anna.id })).nodes).toEqual([]);
  expect((await anna.archive.matches({ playerId: accounts.anna.id })).nodes).toEqual([]);
  expect(await anna.ratings.of(accounts.anna.id)).toEqual([]);
});

it("drops the banned and the erased from the standings, and changes nobody else's score", async () => {
  const [visitor, guest] = [rig.client(), as('guest')];
  const before = (await guest.dealSets.daily(DAY)).myScore;
  await gaigelOutput(['ban', accounts.bert.id], { ...site.env, ...clock.env });
  await as('anna').account.erase(PASSWORD);
  await until(async () => (await listed(visitor, { day: DAY })).length === 3);
  const plays = (await visitor.dealSets.plays(DAY, 1)).nodes;
  expect(plays.filter((play) => !nameOf(play))).toHaveLength(2);
  expect(JSON.stringify([plays, await visitor.archive.replay(annasHand)])).not.toContain(accounts.anna.id);
  expect(JSON.stringify(await visitor.archive.hands({ filter: { day: DAY } }))).not.toContain(
    accounts.anna.id,
  );
  expect(await (await visitor.exports.file({ filter: { day: DAY } }, 'jsonl')).text()).not.toContain(
    accounts.anna.id,
  );
  expect((await guest.dealSets.daily(DAY)).myScore).toBe(before);
});

it('follows from the log, and comes back whole from a backup', async () => {
  const before = await as('guest').dealSets.plays(DAY, 1);
  await server.stop();
  expect(JSON.parse(await gaigelOutput(['audit', '--json'], site.env))).toMatchObject({
    agrees: true,
    dealsVerified: 0,
  });
  const file = join(site.env.GAIGEL_DATA_DIR!, 'daily.backup');
  await gaigelOutput(['backup', file], site.env);

  const restored = freshSite({}, { isOnCluster: false });
  try {
    await gaigelOutput(['restore', file], restored.env);
    // By now the nodes close the day's streams, and only the read models know it.
    clock.moveTo('2025-04-05T10:00:00Z');
    const { url } = await restored.startServer(clock.env);
    expect(await as('guest', url).dealSets.plays(DAY, 1)).toEqual(before);
  } finally {
    await restored.cleanUp();
  }
});
