import { Caller } from '../../support/api';
import { botMoveAt, clientRig } from '../../support/client-rig';
import { Company } from '../../support/company';
import { freshSite, type TestServer } from '../../support/server';
import { startTcpProxy } from '../../support/tcp-proxy';
import { until } from '../../support/until';
import {
  ask,
  callerOf,
  freshName,
  member,
  openFeed,
  PASSWORD,
  signIn,
  verdictOn,
} from '../../support/members';

const site = freshSite();
let mongo: Awaited<ReturnType<typeof startTcpProxy>>;
let one: TestServer;
let other: TestServer;
const suite = { url: '' };
const rig = clientRig(suite);

beforeAll(async () => {
  const url = new URL(site.env.GAIGEL_MONGO_URL!);
  mongo = await startTcpProxy(Number(url.port));
  url.port = String(mongo.address.port);
  url.searchParams.set('directConnection', 'true');
  [one, other] = await Promise.all([site.startServer(), site.startServer({ GAIGEL_MONGO_URL: url.href })]);
  suite.url = other.url;
});
afterAll(async () => {
  await site.cleanUp();
  mongo.close();
});

it('gives a name to one of those who race for it on two nodes', async () => {
  for (let round = 0; round < 5; round++) {
    const name = freshName();
    const guests = [await Caller.guest(one.url), await Caller.guest(other.url)];
    const racers = [...guests, new Caller(one.url), new Caller(other.url)];
    const results = await Promise.all(
      racers.map((racer) => ask(racer, 'register', { name, password: PASSWORD })),
    );
    expect(results.flatMap(({ code }) => code ?? [])).toEqual(Array(3).fill('NAME_TAKEN'));
  }
});

it('refuses a revoked token and takes a fresh one on the other node at once', async () => {
  let guest = await Caller.guest(one.url);
  const feed = await openFeed(guest.at(other.url));
  for (let round = 0; round < 10; round++) {
    const fresh = callerOf(one.url, (await ask(guest, 'signOutEverywhere')).replacement);
    const verdicts = await Promise.all([guest, fresh].map((each) => verdictOn(each.at(other.url))));
    expect(verdicts).toEqual(['UNAUTHENTICATED', 'good']);
    guest = fresh;
  }
  expect(await feed.failure()).toBe(4403);
});

it('honours no token that was revoked while the node stood still', async () => {
  const ann = await member(one.url);
  const feed = await openFeed(ann.at(other.url));
  other.signal('SIGSTOP');
  await ask(ann, 'signOutEverywhere');
  const verdict = verdictOn(ann.at(other.url));
  other.signal('SIGCONT');
  expect([await verdict, await feed.failure()]).toEqual(['UNAUTHENTICATED', 4403]);
});

it('seats one bot for an erased player, though both nodes see to it', async () => {
  const company = await Company.deal([one.url, other.url]);
  const feed = await openFeed(company.host, company.tableId);
  await ask(company.players[1]!, 'eraseAccount');
  await until(() => feed.results.at(-1).table.seats[1].occupant.botLevel);
  await feed.reaches((await company.host.must('closeTable', { tableId: company.tableId })).cursor);
  expect(feed.events().filter(({ __typename }) => __typename === 'SeatTaken')).toHaveLength(1);
  await feed.close();
  expect(one.logs + other.logs).not.toContain('"level":"error"');
});

it('goes on with tables and revocations without MongoDB, and says that accounts are unavailable', async () => {
  const company = await Company.deal(other.url, { rules: { players: 2 } });
  const [ann, bob] = [await member(other.url), await member(one.url)];
  const { tableId } = await bob.must('createTable', {});
  const hidden = await bob.must('createTable', { settings: { visibility: 'private' } });
  mongo.faults.network = 'refused';
  mongo.cutAll();

  const login = { name: ann.name, password: PASSWORD };
  const results = await Promise.all([
    ask(new Caller(other.url), 'createGuest', { name: 'Guest' }),
    ask(company.host, 'register', { ...login, name: freshName() }),
    ask(new Caller(other.url), 'registerBot', { name: 'Bot' }),
    ask(new Caller(other.url), 'signIn', login),
    ask(ann, 'refreshToken'),
    // Nobody sits down with a player whose blocks cannot be read.
    ann.send('joinTable', { tableId }),
    ask(ann, 'rename', { name: freshName() }),
    ask(ann, 'changePassword', { currentPassword: PASSWORD, newPassword: 'another password' }),
    ask(ann, 'signOutEverywhere'),
    ask(ann, 'eraseAccount', { password: PASSWORD }),
    ann.errorOf('{ myData { revocations } }').then((code) => ({ code })),
  ]);
  expect(results.map(({ code }) => code)).toEqual(Array(11).fill('UNAVAILABLE'));
  expect(await ann.send('joinTable', { tableId: hidden.tableId })).toMatchObject({ code: 'NOT_FOUND' });
  expect((await company.finishHand()).hand.result).not.toBeNull();
  await ask(bob, 'signOutEverywhere');
  expect(await verdictOn(bob.at(other.url))).toBe('UNAUTHENTICATED');

  mongo.faults.network = 'up';
  await until(async () => (await signIn(other.url, ann.name)).token);
  expect(await verdictOn(ann)).toBe('good');
});

it('lets the client follow a table without MongoDB, and retry what needs it', async () => {
  const proxy = await rig.proxy();
  const [writer, reader] = [await rig.guest(), await rig.guest({ url: proxy.url })];
  const [theirs, mine] = await rig.deal(writer, reader);
  proxy.faults.network = 'refused';
  proxy.cutAll();
  await writer.chat.post(mine.id, 'Grüß Gott');

  mongo.faults.network = 'refused';
  mongo.cutAll();
  proxy.faults.network = 'up';
  const line = await until(() => mine.events.find(({ __typename }) => __typename === 'ChatPosted'));
  expect(line).toMatchObject({ playerId: writer.id, text: null });
  await theirs.move(botMoveAt(theirs)!);
  await mine.until(({ awaitedSeat }) => awaitedSeat === 1);

  const sent = (operation: string) => Buffer.concat(proxy.requests).toString().split(operation).length - 1;
  const retried = Promise.all([reader.chat.lines(mine.id), reader.chat.post(mine.id, 'Ade')]);
  await until(() => sent('query ChatLines') > 1 && sent('mutation Chat') > 1);
  expect(reader.isHeldUp).toBe(true);
  mongo.faults.network = 'up';
  await retried;
  expect(reader.isHeldUp).toBe(false);

  expect((await writer.chat.lines(mine.id)).map(({ text }) => text)).toEqual(['Grüß Gott', 'Ade']);
});
