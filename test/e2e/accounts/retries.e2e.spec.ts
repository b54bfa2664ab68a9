import { randomUUID } from 'node:crypto';
import { accountCollection } from '@gaigel/accounts';
import type { GaigelClient } from '@gaigel/client';
import { memoryStorage } from '../../../libs/client/common/storage';
import { clientRig } from '../../support/client-rig';
import { Caller } from '../../support/api';
import { serverForSuite } from '../../support/server';
import { until } from '../../support/until';
import { storageForSuite } from '../../support/open-storage';
import { ask, callerOf, freshName, member, PASSWORD, signIn, verdictOn } from '../../support/members';

const suite = serverForSuite();
const siteStorage = storageForSuite(suite);
const rig = clientRig(suite);
const anybody = () => new Caller(suite.url);
const NEW_PASSWORD = 'Eichel-Zehner';
const essence = ({ player, recoveryCode, code }: any) => ({ player, recoveryCode, code });

/** Dates the account's receipts back. */
async function age(id: string, minutes: number) {
  const account: any = await siteStorage.store.get(accountCollection, id);
  for (const receipt of [account.signUp ?? [], account.receipts ?? []].flat())
    receipt.at = new Date(Date.now() - minutes * 60_000).toISOString();
  await siteStorage.store.commit([{ kind: 'put', collection: accountCollection, document: account }]);
}

describe('a key', () => {
  it.each([
    ['createGuest', {}],
    ['registerBot', {}],
    ['registerBot', { password: PASSWORD }],
    ['register', { password: PASSWORD }],
  ])('makes one player of many %s %j, at once or later', async (mutation, login) => {
    const args = { name: freshName(), key: randomUUID(), ...login };
    const send = () => ask(anybody(), mutation, args);
    const answers = [...(await Promise.all([send(), send(), send()])), await send()];
    expect(answers.map(essence)).toEqual(Array(4).fill({ ...essence(answers[0]), code: undefined }));
    for (const answer of answers) expect(await verdictOn(callerOf(suite.url, answer))).toBe('good');
  });

  it.each(['', '1', 'guest-1', String(Date.now()), '0'.repeat(32), 'abc'.repeat(10), randomUUID().repeat(4)])(
    'that is too plain or too long is refused (%#)',
    async (key) =>
      expect(await ask(anybody(), 'createGuest', { name: 'Guest', key })).toMatchObject({
        code: 'INVALID_INPUT',
        field: 'key',
      }),
  );

  it('gives no token for other input, and is stored only as a hash', async () => {
    const [name, key] = [freshName(), randomUUID()];
    const { player } = await ask(anybody(), 'register', { name, password: PASSWORD, key });
    const others = [
      await ask(anybody(), 'register', { name, password: NEW_PASSWORD, key }),
      await ask(anybody(), 'register', { name: freshName(), password: PASSWORD, key }),
      await ask(anybody(), 'createGuest', { name, key }),
      await ask(anybody(), 'registerBot', { name, password: PASSWORD, key }),
    ];
    expect(others.map(({ code }) => code)).toEqual(Array(4).fill('KEY_REUSED'));
    expect(
      JSON.stringify(await siteStorage.store.get(accountCollection, player.id)) + suite.server.logs,
    ).not.toContain(key);
  });

  it("opens a new guest's account for ten minutes, and only until its first change", async () => {
    const signUp = async () => {
      const args = { name: 'Guest', key: randomUUID() };
      const again = () => ask(anybody(), 'createGuest', args);
      return Object.assign(callerOf(suite.url, await again()), { again });
    };
    const [waiting, renamed, erased] = [await signUp(), await signUp(), await signUp()];
    await age(waiting.id, 9);
    expect((await waiting.again()).player.id).toBe(waiting.id);
    await age(waiting.id, 11);
    await ask(renamed, 'rename', { name: 'Another' });
    for (const guest of [waiting, renamed]) expect((await guest.again()).code).toBe('KEY_REUSED');
    await ask(erased, 'eraseAccount');
    expect((await erased.again()).player.id).not.toBe(erased.id);
  });

  it('lets a guest fetch the token from their sign-out, and nobody else', async () => {
    const [guest, stranger, key] = [
      await Caller.guest(suite.url),
      await Caller.guest(suite.url),
      randomUUID(),
    ];
    const [plantedKey, signOut] = [randomUUID(), 'signOutEverywhere'];
    // A thief who holds the token leaves a receipt of their own.
    await ask(guest, 'rename', { name: 'Guest', key: plantedKey });
    const answers = await Promise.all([1, 2, 3].map(() => ask(guest, signOut, { key })));
    await age(guest.id, 23 * 60);
    answers.push(await ask(guest, signOut, { key }));
    const back = answers.map(({ replacement }) => callerOf(suite.url, replacement));
    for (const caller of back) expect([caller.id, await verdictOn(caller)]).toEqual([guest.id, 'good']);

    const refused = [
      await ask(guest, signOut),
      await ask(guest, signOut, { key: randomUUID() }),
      await ask(guest, signOut, { key: plantedKey }),
      await ask(anybody(), signOut, { key }),
      await ask(guest, 'refreshToken', { key }),
      await ask(guest, 'eraseAccount', { key }),
      await ask(guest, 'changePassword', { currentPassword: PASSWORD, newPassword: PASSWORD, key }),
    ];
    expect(refused.map(({ code }) => code)).toEqual(Array(7).fill('UNAUTHENTICATED'));
    expect((await ask(stranger, signOut, { key })).replacement.player.id).toBe(stranger.id);

    const laterKey = randomUUID();
    await ask(back[0]!, signOut, { key: laterKey });
    for (const each of [key, laterKey])
      expect((await ask(guest, signOut, { key: each })).code).toBe('UNAUTHENTICATED');
    await age(guest.id, 25 * 60);
    expect((await ask(back[0]!, signOut, { key: laterKey })).code).toBe('UNAUTHENTICATED');
  });

  it('repeats the answer to a new password only for that password', async () => {
    const ann = await member(suite.url);
    const args = { currentPassword: PASSWORD, newPassword: NEW_PASSWORD, key: randomUUID() };
    const [first, second] = [await ask(ann, 'changePassword', args), await ask(ann, 'changePassword', args)];
    expect(essence(second)).toEqual(essence(first));
    expect(await verdictOn(callerOf(suite.url, first))).toBe('good');
    expect((await ask(ann, 'changePassword', { ...args, newPassword: 'a mere guess' })).code).toBe(
      'UNAUTHENTICATED',
    );
  });

  it('keeps a late rename from undoing a newer one', async () => {
    const [guest, key] = [await Caller.guest(suite.url), randomUUID()];
    await ask(guest, 'rename', { name: 'Former', key });
    await ask(guest, 'rename', { name: 'Newer' });
    expect((await ask(guest, 'rename', { name: 'Former', key })).name).toBe('Newer');
    expect((await ask(guest, 'rename', { name: 'Other', key })).code).toBe('KEY_REUSED');
  });
});

describe('the client', () => {
  it("loses the first reply to each of an account's changes, and notices nothing", async () => {
    const proxy = await rig.proxy();
    const client = rig.client({ url: proxy.url });
    const { account } = client;
    let losses = 0;
    client.onStateChange((state) => {
      if (state !== 'reconnecting' || proxy.faults.loseReplyTo === undefined) return;
      proxy.faults.loseReplyTo = undefined;
      losses++;
    });
    async function losing<Answer>(mutation: string, call: () => Promise<Answer>) {
      await client.connected();
      proxy.faults.loseReplyTo = `mutation ${mutation}`;
      return call();
    }

    const [guestName, name] = [freshName(), freshName()];
    const { player } = await losing('CreateGuest', () => account.createGuest(guestName));
    expect(await siteStorage.store.find(accountCollection, { where: { name: guestName } })).toHaveLength(1);
    expect((await losing('SignOutEverywhere', () => account.signOutEverywhere()))!.player).toEqual(player);
    expect((await losing('Register', () => account.register(name, PASSWORD))).recoveryCode).not.toBeNull();
    await losing('ChangePassword', () => account.changePassword(PASSWORD, NEW_PASSWORD));
    const code = await losing('CreateRecoveryCode', () => account.createRecoveryCode(NEW_PASSWORD));
    await losing('RecoverAccount', () => account.recover(name, code, PASSWORD));
    expect(await account.data()).toMatchObject({ revocations: 3, player: { id: player.id, name } });
    await losing('EraseAccount', () => account.erase(PASSWORD));
    expect((await losing('Register', () => account.register(name, PASSWORD))).player.name).toBe(name);
    expect(losses).toBe(8);
  });

  /** The request is carried out, and its client is closed before the reply, as by a reload. */
  async function unanswered(options: object, call: (client: GaigelClient) => Promise<unknown>) {
    const proxy = await rig.proxy();
    const client = rig.client({ ...options, url: proxy.url });
    await client.connected();
    proxy.faults.loseReplyTo = 'mutation';
    client.onStateChange(() => client.close());
    await expect(call(client)).rejects.toMatchObject({ code: 'STOPPED' });
  }

  it('repeats an unanswered request after a reload, unless the password is another', async () => {
    const [storage, name] = [memoryStorage(), freshName()];
    await unanswered({ storage }, ({ account }) => account.register(name, PASSWORD));
    expect((await rig.client({ storage }).account.register(name, PASSWORD)).player.name).toBe(name);
    await expect(rig.client({ storage }).account.register(name, PASSWORD)).rejects.toMatchObject({
      code: 'NAME_TAKEN',
    });

    const other = freshName();
    await unanswered({ storage }, ({ account }) => account.register(other, PASSWORD));
    await expect(rig.client({ storage }).account.register(other, NEW_PASSWORD)).rejects.toMatchObject({
      code: 'NAME_TAKEN',
    });

    const guest = await Caller.guest(suite.url);
    await unanswered({ storage, token: guest.token }, ({ account }) => account.signOutEverywhere());
    await until(async () => (await verdictOn(guest)) === 'UNAUTHENTICATED');
    const { account } = rig.client({ storage, token: guest.token });
    expect(account.isSigningOut).toBe(true);
    expect((await account.signOutEverywhere())!.player.id).toBe(guest.id);
    expect(account.isSigningOut).toBe(false);
  });

  it('makes a player for each of several clients that share a storage', async () => {
    const storage = memoryStorage();
    const guests = await Promise.all([1, 2, 3].map(() => rig.guest({ storage })));
    expect(new Set(guests.map(({ id }) => id)).size).toBe(3);
  });
});

describe('a recovery code', () => {
  const recover = (name: string, recoveryCode: string, newPassword = NEW_PASSWORD) =>
    ask(anybody(), 'recoverAccount', { name, recoveryCode, newPassword });
  const hasCode = async (caller: Caller) =>
    (await caller.query('{ myData { hasRecoveryCode } }')).myData.hasRecoveryCode;

  it('is shown once, and stored as a hash', async () => {
    const ann = await member(suite.url);
    expect(ann.recoveryCode).toMatch(/^([0-9A-HJKMNP-TV-Z]{4}-){4}[0-9A-HJKMNP-TV-Z]{4}$/);
    const later = [
      await signIn(suite.url, ann.name),
      await ask(ann, 'refreshToken'),
      await ask(ann, 'register', { name: ann.name, password: PASSWORD }),
      await ask(anybody(), 'createGuest', { name: 'Guest' }),
    ];
    expect(later.map(({ recoveryCode }) => recoveryCode)).toEqual(Array(4).fill(null));
    const kept = JSON.stringify(await siteStorage.store.get(accountCollection, ann.id)) + suite.server.logs;
    expect(kept.replaceAll('-', '')).not.toContain(ann.recoveryCode.replaceAll('-', ''));
  });

  it('sets a new password once, ends all sessions, and gives the next code', async () => {
    const ann = await member(suite.url);
    expect(await recover(ann.name, ann.recoveryCode, 'short')).toMatchObject({
      code: 'INVALID_INPUT',
      field: 'newPassword',
    });
    const answers = await Promise.all([1, 2].map(() => recover(ann.name.toUpperCase(), ann.recoveryCode)));
    expect(answers.flatMap(({ code }) => code ?? [])).toEqual(['WRONG_CREDENTIALS']);
    const back = callerOf(
      suite.url,
      answers.find(({ token }) => token),
    );
    expect([back.id, await verdictOn(back), await verdictOn(ann)]).toEqual([
      ann.id,
      'good',
      'UNAUTHENTICATED',
    ]);
    expect((await signIn(suite.url, ann.name)).code).toBe('WRONG_CREDENTIALS');
    expect((await signIn(suite.url, ann.name, NEW_PASSWORD)).player.id).toBe(ann.id);
    const sloppy = ` ${back.recoveryCode.toLowerCase().replace('-', '').replace('-', ' – ').replaceAll('0', 'O').replaceAll('1', 'l')}\n`;
    expect((await recover(ann.name, sloppy, PASSWORD)).player.id).toBe(ann.id);
  });

  it("answers an unknown name, a guest's, a wrong code and another's code alike", async () => {
    const [ann, bob, guestName] = [await member(suite.url), await member(suite.url), freshName()];
    await Caller.guest(suite.url, guestName);
    const wrong = await recover(ann.name, bob.recoveryCode);
    expect(wrong.code).toBe('WRONG_CREDENTIALS');
    for (const code of ['', ann.recoveryCode.slice(0, -1), 'X'.repeat(50_000)])
      expect(await recover(ann.name, code)).toEqual(wrong);
    for (const name of [freshName(), guestName]) expect(await recover(name, ann.recoveryCode)).toEqual(wrong);
  });

  it('is replaced by a new one, which takes the password, and by a change of password', async () => {
    const ann = await member(suite.url);
    const guest = await Caller.guest(suite.url);
    expect([await hasCode(ann), await hasCode(guest)]).toEqual([true, false]);
    expect((await ask(guest, 'createRecoveryCode', { password: PASSWORD })).code).toBe('FORBIDDEN');
    expect((await ask(ann, 'createRecoveryCode', { password: NEW_PASSWORD })).code).toBe('WRONG_CREDENTIALS');
    const second = await ask(ann, 'createRecoveryCode', { password: PASSWORD });
    expect((await recover(ann.name, ann.recoveryCode)).code).toBe('WRONG_CREDENTIALS');
    const third = await ask(ann, 'changePassword', { currentPassword: PASSWORD, newPassword: NEW_PASSWORD });
    expect((await recover(ann.name, second.recoveryCode)).code).toBe('WRONG_CREDENTIALS');
    expect((await recover(ann.name, third.recoveryCode)).player.id).toBe(ann.id);
  });
});
