import { accountCollection, lookQuery } from '@gaigel/accounts';
import { openMongoStore, openSqliteStore } from '@gaigel/store';
import { apiTest } from '../../support/api-test';
import { Caller } from '../../support/api';
import { onCluster } from '../../support/deployment';
import { gaigelOutput, runGaigel } from '../../support/gaigel';
import { storageForSuite } from '../../support/open-storage';
import { known, serverOnFrozenData } from './frozen';
import { ask, callerOf, member, PASSWORD, signIn } from '../../support/members';

/** 0.1.0 registered these names beside each other, and gave them these keys. */
const OLD_NAMES = { Bill: 'bill', BiII: 'biii', '\u0412ill': '\u0432ill', '\u2800': '\u2800' };

// The server runs on the frozen data, with more accounts in its format.
const suite = serverOnFrozenData(async (env) => {
  const store = await (onCluster
    ? openMongoStore(env.GAIGEL_MONGO_URL!)
    : openSqliteStore(env.GAIGEL_DATA_DIR!));
  const collection = { ...accountCollection, indexes: [] };
  const ann: any = await store.get(collection, known.players.ann.id);
  const many = Array.from({ length: 600 }, (_, index) => [`Old ${index}`, `old ${index}`]);
  await store.commit(
    [...Object.entries(OLD_NAMES), ...many].map(([name, nameKey], index) => ({
      kind: 'insert',
      collection,
      document: { ...ann, _id: String(index).padStart(20, '0'), name, login: { ...ann.login, nameKey } },
    })),
  );
  await store.close();
});
const storage = storageForSuite(suite);
const anybody = () => new Caller(suite.url);
const register = (name: string, caller = anybody()) => ask(caller, 'register', { name, password: PASSWORD });

/** Returns the codes of all the ways to come by a name. */
async function waysTo(name: string) {
  const guest = await Caller.guest(suite.url);
  const results = [
    await register(name),
    await register(name, guest),
    await ask(anybody(), 'createGuest', { name }),
    await ask(anybody(), 'registerBot', { name }),
    await ask(anybody(), 'registerBot', { name, password: PASSWORD }),
    await ask(guest, 'rename', { name }),
    await ask(new Caller(suite.url, known.players.bob.token), 'rename', { name }),
  ];
  return [...new Set(results.map(({ code }) => code))];
}

describe('the accounts of 0.1.0', () => {
  it('keep their names and sign in, also those that look alike or show nothing', async () => {
    for (const name of ['Ann', ...Object.keys(OLD_NAMES)]) {
      const player = callerOf(suite.url, await signIn(suite.url, name, known.password));
      expect(player.name).toBe(name);
      expect((await ask(player, 'signOutEverywhere')).replacement).toBeNull();
    }
  });

  it('are found by any word of their name', async () => {
    const found = await anybody().query('{ players(name: "599 old") { name } }');
    expect(found.players).toEqual([{ name: 'Old 599' }]);
  });

  it('have no recovery code, and can make one', async () => {
    const old = callerOf(suite.url, await signIn(suite.url, 'Old 7', known.password));
    const recover = (recoveryCode: string) =>
      ask(anybody(), 'recoverAccount', { name: old.name, recoveryCode, newPassword: PASSWORD });
    expect((await old.query('{ myData { hasRecoveryCode } }')).myData.hasRecoveryCode).toBe(false);
    expect((await recover('')).code).toBe('WRONG_CREDENTIALS');
    const { recoveryCode } = await ask(old, 'createRecoveryCode', { password: known.password });
    expect((await recover(recoveryCode)).player.id).toBe(old.id);
  });

  it('are all guarded against look-alikes', async () => {
    for (const name of ['\u0410nn', '0ld 599']) expect(await waysTo(name)).toEqual(['NAME_TAKEN']);
  });

  it('hold a look for as long as one of them has it', async () => {
    const signedIn = async (name: string) =>
      callerOf(suite.url, await signIn(suite.url, name, known.password));
    const [bill, twin, triplet] = await Promise.all(['Bill', 'BiII', '\u0412ill'].map(signedIn));
    expect((await ask(twin!, 'rename', { name: 'BiII' })).name).toBe('BiII');
    await ask(bill!, 'eraseAccount', { password: known.password });
    await ask(twin!, 'rename', { name: 'William' });
    expect((await register('Bill')).code).toBe('NAME_TAKEN');
    await ask(triplet!, 'rename', { name: 'Wilhelm' });
    expect((await register('Bill')).player.name).toBe('Bill');
  });
});

it('gives nobody a name that looks like a registered one', async () => {
  await member(suite.url, 'Karl Otto');
  for (const name of ['Karl Otto', 'K\u0430rl Otto', 'KarI 0tto', '\u039aARL \u039fTT\u039f'])
    expect(await waysTo(name)).toEqual(['NAME_TAKEN']);
  expect(await storage.store.explain(accountCollection, lookQuery('lower', 'karl'))).toEqual({
    index: ['login.looks.lower', 'login.looks.exemption'],
    sorts: false,
  });
});

it('gives a look to one of those who race for it', async () => {
  const names = ['Paula', '\u0420aula', 'P\u0430ula', 'PauIa'];
  const results = await Promise.all(names.map((name) => register(name)));
  expect(results.flatMap(({ code }) => code ?? [])).toEqual(Array(3).fill('NAME_TAKEN'));
});

it('lets a guest keep a name that is registered later, but not register it', async () => {
  const guest = await Caller.guest(suite.url, 'Rosa');
  await member(suite.url, 'R\u043esa');
  expect((await ask(guest, 'rename', { name: 'Rosa' })).name).toBe('Rosa');
  expect((await register('Rosa', guest)).code).toBe('NAME_TAKEN');
});

apiTest('lets a command go on whose usual name somebody has registered', async () => {
  await member(suite.url, 'Importer');
  const record = (await gaigelOutput(['export', '--url', suite.url])).split('\n')[0]!;
  const { code, stderr } = await runGaigel(['import', '--url', suite.url, '-'], { input: record });
  expect([code, stderr]).toEqual([0, expect.not.stringContaining('error')]);
});

it('registers real names side by side', async () => {
  for (const name of 'Müller Muller Jürgen Jurgen Łukasz Lukasz Άννα Анна Anna 王伟 さくら 민준 محمد'.split(
    ' ',
  ))
    expect((await register(name)).player?.name).toBe(name);
});

it('drops the marks that would show the words of a name in another order', async () => {
  expect((await register('\u200f7 Fritz')).player.name).toBe('7 Fritz');
});

it.each(['\u2800', '\u3164\u200b', '\u0308'])('refuses %j wherever a player types', async (text) => {
  expect(await waysTo(text)).toEqual(['INVALID_INPUT']);
  const host = await member(suite.url);
  const { tableId } = await host.must('createTable', {});
  expect([
    await host.send('createTable', { name: text }),
    await host.send('createTournament', { name: text }, ''),
    await host.send('chat', { tableId, text }),
  ]).toMatchObject(['name', 'name', 'text'].map((field) => ({ code: 'INVALID_INPUT', field })));
});

it('refuses a blank within a name, but not within a chat line', async () => {
  expect(await waysTo('Hans\u2800')).toEqual(['INVALID_INPUT']);
  const host = await Caller.guest(suite.url);
  const { tableId } = await host.must('createTable', {});
  await host.must('chat', { tableId, text: '⠁\u2800⠝' });
  expect((await host.table(tableId, 'chat { text }')).chat).toEqual([{ text: '⠁\u2800⠝' }]);
});
