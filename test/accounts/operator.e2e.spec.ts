import { accountCollection, textCollection } from '@gaigel/accounts';
import type { Change } from '@gaigel/store';
import { Caller } from '../support/api';
import { Company } from '../support/company';
import { runGaigel } from '../support/gaigel';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { besideForSuite } from './beside';
import { ask, callerOf, freshName, member, openFeed, PASSWORD, signIn, verdictOn } from './members';

const suite = serverForSuite();
const beside = besideForSuite(suite);
const gaigel = (...args: string[]) => runGaigel(args, { env: suite.site.env });
const accountOf = ({ id }: Caller): Promise<any> => beside.store.get(accountCollection, id);
const put = (document: any): Change => ({ kind: 'put', collection: accountCollection, document });

it('resets a password beside a live server', async () => {
  const ann = await member(suite.url);
  const feed = await openFeed(ann);
  const { code, stdout, stderr } = await gaigel('reset-password', ann.name.toUpperCase());
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^[\w-]{20}\n$/)]);
  expect(stderr).toContain(ann.id);
  expect(await verdictOn(ann)).toBe('UNAUTHENTICATED');
  expect(await feed.failure()).toBe(4403);
  expect((await signIn(suite.url, ann.name)).code).toBe('WRONG_CREDENTIALS');
  expect(await verdictOn(callerOf(suite.url, await signIn(suite.url, ann.name, stdout.trim())))).toBe('good');
});

it('bans a player in the middle of a hand, and lets them back in', async () => {
  const company = await Company.deal(suite.url, { rules: { players: 2 } });
  const [ann, bob] = company.players as [Caller, Caller];
  const name = freshName();
  await ask(ann, 'register', { name, password: PASSWORD });
  const feed = await openFeed(ann, company.tableId);

  for (const nameOrId of [name, ann.id]) {
    expect(await gaigel('ban', nameOrId)).toEqual({
      code: 0,
      stdout: `${name} (${ann.id}) is banned.\n`,
      stderr: '',
    });
  }
  expect(await verdictOn(ann)).toBe('BANNED');
  expect(await feed.failure()).toBe(4403);
  expect((await signIn(suite.url, name)).code).toBe('BANNED');
  expect((await signIn(suite.url, name, 'not the password')).code).toBe('WRONG_CREDENTIALS');
  await until(async () => (await bob.table(company.tableId)).awaitedSeat === 1);
  expect(await bob.table(company.tableId)).toMatchObject({
    hostId: bob.id,
    seats: [{ occupant: { botLevel: 'club' } }, {}],
  });

  expect((await gaigel('unban', name)).code).toBe(0);
  expect(await verdictOn(ann)).toBe('UNAUTHENTICATED');
  const back = callerOf(suite.url, await signIn(suite.url, name));
  expect((await back.must('createTable', {})).table.mySeat).toBe(0);
});

it('says in one line why it can do nothing', async () => {
  const guest = await Caller.guest(suite.url, 'Only a guest');
  const failure = (text: string) => ({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(`^error: .*${text}.*\n$`),
  });
  expect(await gaigel('ban', 'Only a guest')).toEqual(failure('only by id'));
  expect(await gaigel('reset-password', guest.id)).toEqual(failure('no password'));
  expect(await gaigel('reset-password', guest.id, 'a password')).toEqual(failure('too many arguments'));
  expect(await verdictOn(guest)).toBe('good');
});

it('finishes what a process left undone that died between the store and the log', async () => {
  const [ann, bob] = [await member(suite.url), await member(suite.url)];
  const feeds = [await openFeed(ann), await openFeed(bob)];
  await bob.must('createTable', { name: 'Left behind' });
  const unpublished = { generation: 1, revision: 1, unpublished: true };
  await beside.store.commit([
    put({ ...(await accountOf(ann)), ...unpublished }),
    put({ _id: bob.id, status: 'erased', ...unpublished }),
  ]);
  expect((await ask(ann, 'refreshToken')).code).toBe('UNAUTHENTICATED');
  const ahead = callerOf(suite.url, await signIn(suite.url, ann.name));
  expect(await verdictOn(ahead)).toBe('good');

  for (const feed of feeds) expect(await feed.failure()).toBe(4403);
  await until(async () => !(await accountOf(bob)) && !(await accountOf(ann)).unpublished);
  expect(await Promise.all([ann, bob, ahead].map(verdictOn))).toEqual([
    'UNAUTHENTICATED',
    'UNAUTHENTICATED',
    'good',
  ]);
  expect(await beside.store.find(textCollection, { where: { authorId: bob.id } })).toEqual([]);
});

it('bans while no server runs, and revocations hold with or without a snapshot', async () => {
  const company = await Company.deal(suite.url, { rules: { players: 2 }, onLeave: 'concede' });
  const [guest, bob] = company.players as [Caller, Caller];
  const ann = await member(suite.url);
  await ask(ann, 'signOutEverywhere');
  await suite.server.stop('SIGKILL');
  expect((await gaigel('ban', guest.id)).code).toBe(0);

  const verdicts = () => Promise.all([guest, ann, bob].map(verdictOn));
  await suite.server.start();
  expect(await verdicts()).toEqual(['BANNED', 'UNAUTHENTICATED', 'good']);
  expect(await until(async () => (await bob.table(company.tableId)).result)).toEqual({
    outcome: 'conceded',
    ranking: [1, 0],
  });

  await suite.server.stop();
  const snapshot = { name: 'snapshot', scope: 'private' as const, indexes: [] };
  await beside.store.commit([{ kind: 'remove', collection: snapshot, where: {} }]);
  await suite.server.start();
  expect(await verdicts()).toEqual(['BANNED', 'UNAUTHENTICATED', 'good']);
});

it('erases and bans again after accounts are restored from an older backup', async () => {
  const [ann, bob, cem] = [await member(suite.url), await member(suite.url), await member(suite.url)];
  const backup = await Promise.all([ann, bob, cem].map(accountOf));
  await ask(ann, 'eraseAccount', { password: PASSWORD });
  await gaigel('ban', bob.id);
  await ask(cem, 'signOutEverywhere');
  await suite.server.stop();
  await beside.store.commit(backup.map(put));
  await suite.server.start();

  await until(async () => {
    const [anns, ...others] = await Promise.all([ann, bob, cem].map(accountOf));
    return !anns && others.every(({ generation }) => generation === 1);
  });
  expect((await signIn(suite.url, bob.name)).code).toBe('BANNED');
  expect(await verdictOn(callerOf(suite.url, await signIn(suite.url, cem.name)))).toBe('good');
});
