import { randomUUID } from 'node:crypto';
import { accountCollection, textCollection } from '@gaigel/accounts';
import type { Change } from '@gaigel/store';
import { Caller, moveInput } from '../../support/api';
import { apiTest } from '../../support/api-test';
import { Company, playACardEach } from '../../support/company';
import { runGaigel } from '../../support/gaigel';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { storageForSuite } from '../../support/open-storage';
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

const suite = serverForSuite();
const storage = storageForSuite(suite);
const gaigel = (...args: string[]) => runGaigel(args, { env: suite.site.env });
const accountOf = ({ id }: Caller): Promise<any> => storage.store.get(accountCollection, id);
const put = (document: any): Change => ({ kind: 'put', collection: accountCollection, document });

it('resets a password beside a live server', async () => {
  const ann = await member(suite.url);
  const feed = await openFeed(ann);
  const { code, stdout, stderr } = await gaigel('reset-password', ann.name.toUpperCase());
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^[\w-]{20}\n$/)]);
  expect(stderr).toContain(ann.id);
  expect(await verdictOn(ann)).toBe('UNAUTHENTICATED');
  expect(await feed.failure()).toBe(4403);
  const recovery = { name: ann.name, recoveryCode: ann.recoveryCode, newPassword: PASSWORD };
  expect((await ask(new Caller(suite.url), 'recoverAccount', recovery)).code).toBe('WRONG_CREDENTIALS');
  expect((await signIn(suite.url, ann.name)).code).toBe('WRONG_CREDENTIALS');
  expect(await verdictOn(callerOf(suite.url, await signIn(suite.url, ann.name, stdout.trim())))).toBe('good');
});

apiTest('bans a player in the middle of a hand, and lets them back in', async () => {
  const company = await Company.deal(suite.url, { rules: { players: 2 } });
  const [ann, bob] = company.players as [Caller, Caller];
  const name = freshName();
  const { recoveryCode } = await ask(ann, 'register', { name, password: PASSWORD });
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
  const recovery = { name, recoveryCode, newPassword: 'another password' };
  expect((await ask(new Caller(suite.url), 'recoverAccount', recovery)).code).toBe('BANNED');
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

apiTest('says in one line why it can do nothing', async () => {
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
  await storage.store.commit([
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
  expect(await storage.store.find(textCollection, { where: { authorId: bob.id } })).toEqual([]);
});

it('bans while no server runs, and revocations hold with or without a snapshot', async () => {
  const company = await Company.deal(suite.url, { rules: { players: 2 }, onLeave: 'concede' });
  await playACardEach(company.players, company.tableId);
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
  await storage.store.commit([{ kind: 'remove', collection: snapshot, where: {} }]);
  await suite.server.start();
  expect(await verdicts()).toEqual(['BANNED', 'UNAUTHENTICATED', 'good']);
});

describe('a store from an earlier day', () => {
  const remove = ({ id }: Caller): Change => ({
    kind: 'remove',
    collection: accountCollection,
    where: { _id: id },
  });

  /** Erases one player, bans one and signs one out. The changes put their accounts back as they were. */
  async function revokeThree() {
    const [ann, bob, cem] = [await member(suite.url), await member(suite.url), await member(suite.url)];
    const backup = await Promise.all([ann, bob, cem].map(accountOf));
    await ask(ann, 'eraseAccount', { password: PASSWORD });
    await gaigel('ban', bob.id);
    await ask(cem, 'signOutEverywhere');
    return { ann, bob, cem, changes: backup.map(put) };
  }

  /** Signs players up. The changes remove two of them, and undo a guest's registration. */
  async function signUpSome() {
    const company = await Company.deal(suite.url, { rules: { players: 2 } });
    const [lost, bob] = company.players as [Caller, Caller];
    const [idle, promoted] = [await member(suite.url), await Caller.guest(suite.url)];
    const asGuest = await accountOf(promoted);
    const registered = callerOf(
      suite.url,
      await ask(promoted, 'register', { name: freshName(), password: PASSWORD }),
    );
    const newer = await Promise.all([lost, idle].map(accountOf));
    const view = await lost.table(company.tableId);
    return {
      company,
      lost,
      bob,
      idle,
      registered,
      newer,
      view,
      changes: [remove(lost), remove(idle), put(asGuest)],
    };
  }

  describe('that is put back while no server runs', () => {
    let revoked: Awaited<ReturnType<typeof revokeThree>>;
    let signedUp: Awaited<ReturnType<typeof signUpSome>>;
    beforeAll(async () => {
      [revoked, signedUp] = await Promise.all([revokeThree(), signUpSome()]);
      await suite.server.stop();
      await storage.store.commit([...revoked.changes, ...signedUp.changes]);
      await suite.server.start();
    });

    it('has its players erased and banned again', async () => {
      const { ann, bob, cem } = revoked;
      await until(async () => {
        const [anns, ...others] = await Promise.all([ann, bob, cem].map(accountOf));
        return !anns && others.every(({ generation }) => generation === 1);
      });
      expect((await signIn(suite.url, bob.name)).code).toBe('BANNED');
      expect(await verdictOn(callerOf(suite.url, await signIn(suite.url, cem.name)))).toBe('good');
    });

    it('ends the tokens of accounts that it lacks, until a newer backup brings them back', async () => {
      const { company, lost, bob, idle, registered, newer, view } = signedUp;
      expect((await lost.move(view, moveInput(view.hand.legalMoves[0]))).code).toBe('UNAUTHENTICATED');
      for (const caller of [lost, idle]) {
        expect((await caller.send('createTable', {})).code).toBe('UNAUTHENTICATED');
        expect(await caller.errorOf('{ me { id } }')).toBe('UNAUTHENTICATED');
        expect(await caller.follow(company.tableId).failure()).toBe('UNAUTHENTICATED');
        expect((await ask(caller, 'signOutEverywhere', { key: randomUUID() })).code).toBe('UNAUTHENTICATED');
      }
      expect((await bob.table(company.tableId, 'seats { occupant { player { id } } }')).seats).toEqual([
        { occupant: { player: null } },
        { occupant: { player: { id: bob.id } } },
      ]);
      const rated = { settings: { rated: true, rules: { players: 2 } } };
      expect((await registered.send('createTable', rated)).code).toBe('FORBIDDEN');
      expect(await verdictOn(registered)).toBe('good');

      await storage.store.commit(newer.map(put));
      expect((await lost.move(view, moveInput(view.hand.legalMoves[0]))).code).toBeUndefined();
      expect(await verdictOn(idle)).toBe('good');
    });
  });

  it('is noticed by a server that goes on running', async () => {
    const [lost, erased, banned] = [
      await member(suite.url),
      await member(suite.url),
      await member(suite.url),
    ];
    const [signedOut, forgotten] = [await member(suite.url), await member(suite.url)];
    const backup = await Promise.all([erased, banned, signedOut, forgotten].map(accountOf));
    const feed = await openFeed(lost);
    for (const caller of [erased, forgotten]) await ask(caller, 'eraseAccount', { password: PASSWORD });
    await gaigel('ban', banned.id);
    await ask(signedOut, 'signOutEverywhere');
    await storage.store.commit([remove(lost), ...backup.map(put)]);

    expect((await signIn(suite.url, erased.name)).code).toBe('WRONG_CREDENTIALS');
    expect((await signIn(suite.url, banned.name)).code).toBe('BANNED');
    const back = callerOf(suite.url, await signIn(suite.url, signedOut.name));
    expect([await verdictOn(back), await verdictOn(signedOut)]).toEqual(['good', 'UNAUTHENTICATED']);
    await ask(back, 'signOutEverywhere');
    expect(await verdictOn(back)).toBe('UNAUTHENTICATED');

    expect(await feed.failure()).toBe(4403);
    expect(await verdictOn(lost)).toBe('UNAUTHENTICATED');
    await until(async () => !(await accountOf(forgotten)));
  });
});
