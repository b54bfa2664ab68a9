import { randomBytes } from 'node:crypto';
import { decodeJwt, jwtVerify, UnsecuredJWT } from 'jose';
import { Caller } from '../../support/api';
import { freshSite, type TestServer } from '../../support/server';
import { openSiteStorage } from '../../support/open-storage';
import { ask, openFeed, verdictOn } from '../../support/members';

const secret = randomBytes(24).toString('hex');
const sites = [freshSite(), freshSite({ GAIGEL_TOKEN_SECONDS: '5' })];
let here: TestServer;
let there: TestServer;

beforeAll(async () => {
  [here, there] = await Promise.all([sites[0]!.startServer(), sites[1]!.startServer()]);
});
afterAll(() => Promise.all(sites.map((site) => site.cleanUp())));

it('generates a key for each deployment, and takes a configured one instead', async () => {
  const early = await Caller.guest(here.url);
  const unsigned = new UnsecuredJWT(decodeJwt(early.token!)).encode();
  expect(
    await Promise.all([early, early.at(there.url), new Caller(here.url, unsigned)].map(verdictOn)),
  ).toEqual(['good', 'UNAUTHENTICATED', 'UNAUTHENTICATED']);
  const keys = [];
  for (const { env } of sites) {
    const storage = await openSiteStorage(env);
    keys.push((await storage.documents('private', 'keys')).find(({ _id }) => _id === 'tokens').secret);
    await storage.close();
  }
  expect(keys[0]).not.toBe(keys[1]);
  await jwtVerify(early.token!, Buffer.from(keys[0]));

  for (const { env } of [here, there]) env.GAIGEL_TOKEN_SECRET = secret;
  await Promise.all([here.restart(), there.restart()]);
  const late = await Caller.guest(here.url);
  expect((await jwtVerify(late.token!, Buffer.from(secret))).payload.sub).toBe(late.id);
  expect(await Promise.all([late, early, late.at(there.url)].map(verdictOn))).toEqual([
    'good',
    'UNAUTHENTICATED',
    'UNAUTHENTICATED',
  ]);

  // 90 days are more than one timer can wait.
  const feed = await openFeed(late);
  await feed.reaches((await late.must('seatBot', { tableId: feed.results[0].table.id })).cursor);
  await feed.close();
  expect(here.logs).not.toContain('TimeoutOverflowWarning');
});

it('closes a socket when its token expires', async () => {
  const guest = await Caller.guest(there.url);
  const feed = await openFeed(guest);
  expect(await feed.failure()).toBe(4403);
  expect(feed.errors[0].reason).toBe('The token has expired.');
  expect((await ask(guest, 'refreshToken')).code).toBe('UNAUTHENTICATED');
});
