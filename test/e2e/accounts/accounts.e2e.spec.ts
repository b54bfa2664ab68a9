import { accountCollection, passesFor } from '@gaigel/accounts';
import { clientRig } from '../../support/client-rig';
import { Caller } from '../../support/api';
import { Company } from '../../support/company';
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
  PLAYER,
  signIn,
  verdictOn,
} from '../../support/members';

const suite = serverForSuite();
const storage = storageForSuite(suite);
const rig = clientRig(suite);
const anybody = () => new Caller(suite.url);
const register = (name: string, password = PASSWORD, caller = anybody()) =>
  ask(caller, 'register', { name, password });

describe('registering', () => {
  it("keeps a guest's id, history and token, and renames them in past hands", async () => {
    const company = await Company.deal(suite.url, { rules: { players: 2 } });
    const { hand } = await company.endHandEarly();
    const [guest, name] = [company.host, freshName()];
    const player = { id: guest.id, name, isBot: false, isRegistered: true };
    expect((await register(name, PASSWORD, guest)).player).toEqual(player);
    expect(await verdictOn(guest)).toBe('good');

    const { me, finishedHand } = await callerOf(suite.url, await signIn(suite.url, name)).query(`{
      me { statistics(waitFor: "${hand.id}") { hands } }
      finishedHand(id: "${hand.id}", wait: true) { occupants { player { ${PLAYER} } } } }`);
    expect(me.statistics.hands).toBe(1);
    expect(finishedHand.occupants).toMatchObject([{ player }, { player: { isRegistered: false } }]);
  });

  it('can be repeated, but not with another name or password', async () => {
    const ann = await member(suite.url);
    expect((await register(ann.name, PASSWORD, ann)).player.id).toBe(ann.id);
    expect((await register(ann.name, 'another password', ann)).code).toBe('FORBIDDEN');
    expect((await register(freshName(), PASSWORD, ann)).code).toBe('FORBIDDEN');
  });

  it('makes no new player for a guest whose token is bad', async () => {
    const name = freshName();
    expect((await register(name, PASSWORD, new Caller(suite.url, 'stale'))).code).toBe('UNAUTHENTICATED');
    expect((await register(name)).player.name).toBe(name);
  });

  it('holds a name whatever its case, Unicode form, spacing or invisible marks', async () => {
    const { id } = await member(suite.url, 'Sören Voß');
    const spellings = ['SÖREN VOSS', 'so\u0308ren voẞ', ' Ｓören \u00a0Voß', 'Sö\u200bren Voß'];
    for (const name of spellings) {
      expect((await register(name)).code).toBe('NAME_TAKEN');
      expect((await signIn(suite.url, name)).player.id).toBe(id);
    }
    expect((await register('Soren Voß')).player.name).toBe('Soren Voß');
  });

  it('gives a name to one of those who race for it, in whichever way', async () => {
    const [name, guest, other] = [freshName(), await Caller.guest(suite.url), await member(suite.url)];
    const results = await Promise.all([
      register(name),
      register(name.toUpperCase(), PASSWORD, guest),
      ask(anybody(), 'registerBot', { name, password: PASSWORD }),
      ask(other, 'rename', { name }),
    ]);
    expect(results.flatMap(({ code }) => code ?? [])).toEqual(Array(3).fill('NAME_TAKEN'));
  });

  it.each([
    ['name', ' ', PASSWORD],
    ['name', 'n'.repeat(25), PASSWORD],
    ['name', '0123456789ABCDEF0123', PASSWORD],
    ['password', 'Short', '7 chars'],
    ['password', 'Long', 'p'.repeat(129)],
  ])('refuses a bad %s', async (field, name, password) => {
    expect(await register(name, password)).toMatchObject({ code: 'INVALID_INPUT', field });
  });

  it.each(['8 chars!', '🂡'.repeat(128), 'Gru\u0308ß Gott'])(
    'keeps only a hash of password %#',
    async (password) => {
      const { player } = await register(freshName(), password);
      expect((await signIn(suite.url, player.name, password.normalize('NFC'))).player).toEqual(player);
      const stored = (await storage.documents('private', 'players')).find(({ _id }) => _id === player.id);
      expect(stored.login.passwordHash).toMatch(/^\$argon2id\$/);
      expect(JSON.stringify(stored)).not.toContain(password);
    },
  );
});

it('shows a bot as one, and lets token-only bots share a name', async () => {
  const name = freshName('Bot');
  const made = [];
  for (const login of [{}, {}, { password: PASSWORD }] as Record<string, string>[])
    made.push(await ask(anybody(), 'registerBot', { name, ...login }));
  expect(made.map(({ player }) => player)).toMatchObject(
    [false, false, true].map((isRegistered) => ({ name, isBot: true, isRegistered })),
  );
  expect((await signIn(suite.url, name)).player).toEqual(made[2].player);

  const bot = callerOf(suite.url, made[0]);
  expect((await bot.must('createTable', {})).table.seats[0].occupant.isBot).toBe(true);
  expect((await register(freshName(), PASSWORD, bot)).player).toMatchObject({ id: bot.id, isBot: true });
});

it('answers an unknown name, the name of a guest and a wrong password alike', async () => {
  const [ann, guestName] = [await member(suite.url), freshName()];
  await Caller.guest(suite.url, guestName);
  const wrong = await signIn(suite.url, ann.name, 'not the password');
  expect(wrong.code).toBe('WRONG_CREDENTIALS');
  for (const name of [freshName(), guestName, '', '\u0000'])
    expect(await signIn(suite.url, name)).toEqual(wrong);
  expect(await signIn(suite.url, ann.name, '')).toEqual(wrong);
});

it('renames, and frees the former name', async () => {
  const [ann, bob, name] = [await member(suite.url), await member(suite.url), freshName()];
  expect((await ask(ann, 'rename', { name: bob.name.toUpperCase() })).code).toBe('NAME_TAKEN');
  expect((await ask(ann, 'rename', { name: ann.name.toUpperCase() })).name).toBe(ann.name.toUpperCase());
  expect((await ask(ann, 'rename', { name })).name).toBe(name);
  expect((await signIn(suite.url, name)).player.id).toBe(ann.id);
  expect((await register(ann.name)).player.id).not.toBe(ann.id);
});

it('finds registered players by any word of their name, however it is typed', async () => {
  for (const name of ['Jörg Weiß', 'jörgle', 'Jörg🂡', 'Joerg', 'Jörh', 'Hans-Jörg', '.*%'])
    await member(suite.url, name);
  await ask(await member(suite.url, 'Jörg Weg'), 'eraseAccount', { password: PASSWORD });
  await ask(await member(suite.url, 'Jörg Alt'), 'rename', { name: 'Udo Neu' });
  const client = await rig.guest({}, 'Jörg Gast');
  const find = async (name: string, first?: number) =>
    (await client.players.find(name, { first })).map((player) => player.name);

  const all = ['Jörg Weiß', 'jörgle', 'Jörg🂡', 'Hans-Jörg', 'Joerg'];
  expect(await find(' JO\u0308RG')).toEqual(all);
  expect(await find('jörg', 2)).toEqual(['Jörg Weiß', 'jörgle']);
  expect(await find('weiss joerg')).toEqual(['Jörg Weiß']);
  expect([await find('neu'), await find('alt')]).toEqual([['Udo Neu'], []]);
  expect(await find('.*')).toEqual(['.*%']);
  expect(await find('%')).toEqual([]);
  await expect(find(' ')).rejects.toMatchObject({ code: 'INVALID_INPUT', field: 'name' });
  await expect(find('j', 101)).rejects.toMatchObject({ code: 'INVALID_INPUT', field: 'first' });

  const pages: string[][] = [];
  for (let after: string | null = null, hasNextPage = true; hasNextPage;) {
    const { nodes, pageInfo } = await client.players.search('jörg', { first: 2, after });
    pages.push(nodes.map(({ name }) => name));
    ({ endCursor: after, hasNextPage } = pageInfo);
  }
  expect(pages).toEqual([all.slice(0, 2), all.slice(2, 4), all.slice(4)]);
  await expect(client.players.search('j', { after: 'x' })).rejects.toMatchObject({ code: 'INVALID_CURSOR' });
});

it('reads each page of a search along an index', async () => {
  const queries = passesFor('j').flatMap((pass) => [pass.query(), pass.query('jo')]);
  const plans = await Promise.all(queries.map((query) => storage.store.explain(accountCollection, query)));
  const [byName, byWord] = [['login.nameKey'], ['login.searchKeys', 'login.nameKey']];
  expect(plans).toEqual([byName, byName, byWord, byWord].map((index) => ({ index, sorts: false })));
});

describe('sessions', () => {
  it("all end at a sign-out, with their sockets, and nobody else's", async () => {
    const [ann, bob] = [await member(suite.url), await member(suite.url)];
    const phone = callerOf(suite.url, await signIn(suite.url, ann.name));
    const refreshed = callerOf(suite.url, await ask(phone, 'refreshToken'));
    const [anns, bobs] = await Promise.all([openFeed(phone), openFeed(bob)]);

    expect((await ask(ann, 'signOutEverywhere')).replacement).toBeNull();
    expect(await anns.failure()).toBe(4403);
    for (const caller of [ann, phone, refreshed]) expect(await verdictOn(caller)).toBe('UNAUTHENTICATED');
    expect((await ask(phone, 'refreshToken')).code).toBe('UNAUTHENTICATED');
    expect(await phone.follow('any').failure()).toBe('UNAUTHENTICATED');
    expect(await verdictOn(callerOf(suite.url, await signIn(suite.url, ann.name)))).toBe('good');

    await bobs.reaches((await bob.must('seatBot', { tableId: bobs.results[0].table.id })).cursor);
    expect(bobs.errors).toEqual([]);
    await bobs.close();
  });

  it('get a full lifetime from a refresh', async () => {
    const first = await ask(anybody(), 'createGuest', { name: 'Guest' });
    const guest = callerOf(suite.url, first);
    const later = await until(async () => {
      const refreshed = await ask(guest, 'refreshToken');
      return refreshed.expiresAt > first.expiresAt && refreshed;
    });
    expect([later.player, await verdictOn(callerOf(suite.url, later))]).toEqual([first.player, 'good']);
  });

  it('of a guest end without locking them out', async () => {
    const guest = await Caller.guest(suite.url);
    const again = callerOf(suite.url, (await ask(guest, 'signOutEverywhere')).replacement);
    expect([again.id, await verdictOn(again), await verdictOn(guest)]).toEqual([
      guest.id,
      'good',
      'UNAUTHENTICATED',
    ]);
  });

  it('end at a change of password, which takes the current one', async () => {
    const [ann, newPassword] = [await member(suite.url), 'Eichel-Zehner'];
    const change = (caller: Caller, currentPassword: string, next = newPassword) =>
      ask(caller, 'changePassword', { currentPassword, newPassword: next });
    const feed = await openFeed(ann);
    expect((await change(ann, 'not the password')).code).toBe('WRONG_CREDENTIALS');
    expect(await change(ann, PASSWORD, 'short')).toMatchObject({
      code: 'INVALID_INPUT',
      field: 'newPassword',
    });
    expect((await change(await Caller.guest(suite.url), PASSWORD)).code).toBe('FORBIDDEN');

    const changed = callerOf(suite.url, await change(ann, PASSWORD));
    expect(await feed.failure()).toBe(4403);
    expect([await verdictOn(ann), await verdictOn(changed)]).toEqual(['UNAUTHENTICATED', 'good']);
    expect((await signIn(suite.url, ann.name)).code).toBe('WRONG_CREDENTIALS');
    expect((await signIn(suite.url, ann.name, newPassword)).player.id).toBe(ann.id);
    for (const secret of [PASSWORD, newPassword, changed.token!])
      expect(suite.server.logs).not.toContain(secret);
  });

  it('go to one of two racing changes of password, and to no sign-in with the old one', async () => {
    const ann = await member(suite.url);
    const passwords = ['first password', 'second password'];
    const [old, ...changes] = await Promise.all([
      signIn(suite.url, ann.name),
      ...passwords.map((newPassword) =>
        ask(ann, 'changePassword', { currentPassword: PASSWORD, newPassword }),
      ),
    ]);
    expect(changes.flatMap(({ code }) => code ?? [])).toEqual(['UNAUTHENTICATED']);
    const kept = passwords[changes.findIndex(({ token }) => token)];
    expect((await signIn(suite.url, ann.name, kept)).player.id).toBe(ann.id);
    expect(old.code ?? (await verdictOn(callerOf(suite.url, old)))).toMatch(
      /WRONG_CREDENTIALS|UNAUTHENTICATED/,
    );
  });
});

describe('the client', () => {
  it('goes through the life of an account on its socket', async () => {
    const [client, name] = [await rig.guest(), freshName()];
    const { account, players, tables, chat } = client;
    expect((await account.signOutEverywhere())!.player.id).toBe(client.id);
    await account.register(freshName(), PASSWORD);
    await account.rename(name);
    await account.changePassword(PASSWORD, 'another password');
    await account.refreshToken();
    expect(await account.signOutEverywhere()).toBeNull();
    await expect(players.me()).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    await expect(account.signIn(name, PASSWORD)).rejects.toMatchObject({ code: 'WRONG_CREDENTIALS' });
    await account.signIn(name, 'another password');
    expect(await account.data()).toMatchObject({ revocations: 3, player: { id: client.id, name } });

    const { tableId } = await tables.create({ name: 'Stammtisch' });
    const lines = Array.from({ length: 104 }, (_, index) => `Line ${index}`);
    for (const line of lines) await chat.post(tableId, line);
    const texts = [];
    for await (const { text } of account.texts()) texts.push(text);
    expect(texts.toSorted()).toEqual([...lines, 'Stammtisch'].toSorted());

    await account.erase('another password');
    await expect(players.get(client.id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  it('stops following a table when its token is revoked elsewhere', async () => {
    const client = rig.client();
    const bot = callerOf(suite.url, await client.account.registerBot('Bot'));
    const table = await client.follow((await client.tables.create({})).tableId);
    const states: string[] = [];
    client.onStateChange((state) => states.push(state));
    await ask(bot, 'signOutEverywhere');
    await expect(table.until(() => false)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    await until(() => states.length >= 2);
    expect(states).toEqual(['reconnecting', 'connected']);
  });
});
