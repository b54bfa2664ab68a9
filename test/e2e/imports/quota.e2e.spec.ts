import { openStore } from '@gaigel/deployment';
import { readSettings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { IMPORT_COUNTS, ImportQuota } from '../../../apps/server/src/api/imports/import-quota';
import { QuotaHolders } from '../../../apps/server/src/api/players/quota-holders';
import { clockAt } from '../../support/clock/clock-at';
import { readVectors, VECTOR_FILES } from '../../support/rules/vectors';
import { Caller } from '../../support/api';
import { runGaigel } from '../../support/gaigel';
import { postJson } from '../../support/post-json';
import { serverForSuite } from '../../support/server';

/** The server's clock starts at yesterday's noon, so that no day ends during a test. */
const NOON = new Date().setUTCHours(12, 0, 0, 0) - 86_400_000;
const suite = serverForSuite({
  GAIGEL_IMPORTS_PER_PLAYER: '3',
  GAIGEL_IMPORTS_PER_ADDRESS: '5',
  GAIGEL_TRUSTED_PROXIES: 'loopback',
  ...clockAt(NOON),
});
const records: any[] = VECTOR_FILES.flatMap(readVectors)
  .filter(({ expect, moves }) => expect.result && moves.length > 20)
  .slice(-15);

let store: DocumentStore;
beforeAll(async () => void (store = await openStore(readSettings(suite.site.env))));
afterAll(() => store.close());

async function importAt(address: string, { token }: Caller, some: unknown[], seat?: number) {
  const query = `mutation ($some: [HandRecord!]!, $seat: Int) { importHands(records: $some, seat: $seat) {
    ... on HandsImported { outcomes { status cause retryAfterMs } } } }`;
  const headers = { authorization: `Bearer ${token}`, 'x-forwarded-for': address };
  return (await postJson(`${suite.url}/graphql`, { query, variables: { some, seat } }, headers)).data
    .importHands.outcomes;
}
const statusesOf = (outcomes: any[]) => outcomes.map(({ status }) => status).join(' ');

it('counts new hands by player and by address, through a restart, and stores no address', async () => {
  const [ann, bob] = [await Caller.guest(suite.url), await Caller.guest(suite.url)];
  const [a, b, c, d, e, f, g] = records;
  const first = await importAt('192.0.2.1', ann, [a, a, {}, b, c, d]);
  expect(statusesOf(first)).toBe('imported known refused imported imported refused');
  expect(first[2].retryAfterMs).toBeNull();
  expect(first[5].cause).toMatch(/one player imports at most 3 hands a day/);
  expect(Math.ceil(first[5].retryAfterMs / 3_600_000)).toBe(12);

  await suite.server.restart();
  expect(statusesOf(await importAt('192.0.2.2', ann, [a, d]))).toBe('known refused');
  expect((await importAt('192.0.2.2', ann, [a], 0))[0].cause).toMatch(/quota is used up/);
  const second = await importAt('192.0.2.1', bob, [a, d, e, f]);
  expect(statusesOf(second)).toBe('known imported imported refused');
  expect(second[3].cause).toMatch(/one address imports at most 5 hands a day/);
  expect(statusesOf(await importAt('192.0.2.2', bob, [f, g]))).toBe('imported refused');

  const stored = await store.find(IMPORT_COUNTS, {});
  expect(stored.map(({ hands }) => hands).sort()).toEqual([1, 3, 3, 5]);
  expect(JSON.stringify(stored)).not.toMatch(new RegExp(`192\\.0|${ann.id}`));
});

it('has the command stop at the quota, say where, and go on from there in a second run', async () => {
  const input = records
    .slice(10)
    .map((record) => JSON.stringify(record))
    .join('\n');
  const run = () => runGaigel(['import', '--url', suite.url, '-'], { input });
  expect(await run()).toMatchObject({
    code: 1,
    stdout: 'Imported: 3. Already there: 0. Refused: 1.\n',
    stderr: expect.stringMatching(
      /^error: Stopped at standard input, line 4\. The quota is used up.*midnight UTC/,
    ),
  });
  expect(await run()).toMatchObject({ code: 0, stdout: 'Imported: 2. Already there: 3. Refused: 0.\n' });
});

it('grants no more than the quota to nodes that ask at once, starts anew each day, and forgets the day before', async () => {
  const nodes = [0, 1].map(
    () => new ImportQuota(store, new QuotaHolders('key'), { perPlayer: 10, perAddress: 25 }),
  );
  const [today, tomorrow] = [NOON + 86_400_000, NOON + 2 * 86_400_000];
  const take = async (index: number, wanted: number, now: number) =>
    (await nodes[index % 2]!.take({ playerId: `guest${index}`, address: 'hall' }, wanted, now)).granted;
  const raced = await Promise.all([0, 1, 2, 3, 4, 5].map((index) => take(index, 7, today)));
  const rest = [await take(6, 10, today), await take(7, 10, today), await take(8, 10, today)];
  expect([...raced, ...rest].reduce((sum, hands) => sum + hands)).toBe(25);

  expect(await take(0, 11, tomorrow)).toBe(10);
  await nodes[0]!.removePastDays(tomorrow);
  expect((await store.find(IMPORT_COUNTS, {})).map(({ hands }) => hands)).toEqual([10, 10]);
});
