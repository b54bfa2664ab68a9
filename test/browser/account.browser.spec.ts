import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { freshName, member, PASSWORD, verdictOn } from '../support/members';
import { clientRig } from '../support/client-rig';
import { Caller } from '../support/api';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { button, ownCards, signedInAs } from './player';
import { browserRig, doubleTap, expectAccessible } from './rig';

const suite = serverForSuite();
const { open } = browserRig(suite);
const { client, guest, deal } = clientRig(suite);

const press = (page: Page, name: string) => page.getByRole('button', { name }).last().click();
const enter = (page: Page, label: string, text: string) =>
  page.getByLabel(label, { exact: true }).last().fill(text);
const see = (page: Page, text: string) => page.getByText(text).first().waitFor();
const storedSession = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('gaigel.session')!));

it('shows the recovery code once, and lets a player who forgot the password back in', async () => {
  const name = freshName();
  const page = await open('/account?next=/rules', { size: 'phone' });
  await page.getByRole('radio', { name: 'Register' }).check();
  await enter(page, 'Name', name);
  await enter(page, 'Password', PASSWORD);
  await press(page, 'Register');
  const code = await page.locator('code').innerText();
  await expectAccessible(page);
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Save as a file')]);
  expect(readFileSync(await file.path(), 'utf8')).toContain(`Name: ${name}\nRecovery code: ${code}\n`);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(code);
  await press(page, 'I have kept the code');
  await page.waitForURL('/rules');

  const other = await open('/account', { language: 'de' });
  await press(other, 'Passwort vergessen?');
  await enter(other, 'Name', name);
  await enter(other, 'Notfallcode', 'ABCD');
  await enter(other, 'Neues Passwort', 'Linsen mit Saiten');
  await press(other, 'Neues Passwort setzen');
  await see(other, 'Name oder Notfallcode stimmt nicht.');
  await expectAccessible(other);
  await enter(other, 'Notfallcode', code.toLowerCase().replaceAll('-', ' '));
  await press(other, 'Neues Passwort setzen');
  const next = await other.locator('code').innerText();
  await press(other, 'Ich habe den Code gesichert');
  await press(other, 'Neuer Notfallcode');
  await enter(other, 'Passwort', 'Linsen mit Saiten');
  await press(other, 'Code erstellen');
  expect(new Set([code, next, await other.locator('code').innerText()]).size).toBe(3);
  await until(async () => (await storedSession(page)) === null);
});

it('tells a guest beside the field that a name is taken, and keeps them through a lost sign-out', async () => {
  await member(suite.url, 'Frieder');
  const { tableId } = await (
    await Caller.guest(suite.url)
  ).must('createTable', { settings: { visibility: 'public' } });
  const page = await open(`/table/${tableId}`, { size: 'phone' });
  await enter(page, 'Your name', 'Fri\u0435der');
  await page.keyboard.press('Enter');
  await page.getByRole('alert').filter({ hasText: 'looks like one that is' }).waitFor();
  await enter(page, 'Your name', 'Friederle');
  await page.keyboard.press('Enter');
  const before = await until(() => storedSession(page));

  // The page is reloaded as soon as the request is out, so its reply is never read.
  await page.goto('/account');
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (this: WebSocket, data: string) {
      if (data.includes('mutation SignOutEverywhere')) this.onmessage = this.onclose = null;
      send.call(this, data);
    };
  });
  await press(page, 'If you have lost a device');
  await press(page, 'Sign out everywhere');
  await until(async () => (await verdictOn(new Caller(suite.url, before.token))) === 'UNAUTHENTICATED');
  expect((await storedSession(page)).token).toBe(before.token);
  await page.reload();
  await until(async () => (await storedSession(page))?.token !== before.token);
  const after = await storedSession(page);
  expect([after.player.id, await verdictOn(new Caller(suite.url, after.token))]).toEqual([
    before.player.id,
    'good',
  ]);
});

describe('on a shared device', () => {
  const LEFT_BEHIND = ['gaigel.preferences', 'gaigel.signOuts'];
  const storedKeys = (page: Page) =>
    page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)].sort());
  const toAccount = (page: Page) => page.getByRole('banner').locator('a[href="/account"]').click();
  const firstPage = (page: Page) => button(page, 'Play against bots').waitFor();

  /** Returns the query cache, which is the property `client` of the topmost component. */
  function queryCacheOf(page: Page) {
    return page.evaluate(() => {
      const [, root] = Object.entries(document.getElementById('app')!).find(([key]) =>
        key.startsWith('__reactContainer'),
      )!;
      const queries: any[] = root.stateNode.current.child.memoizedProps.client.getQueryCache().getAll();
      return JSON.stringify(queries.map(({ queryKey, state }) => [queryKey, state.data]));
    });
  }

  /** Records from now on all the text that the page shows, if only for a moment. */
  function record(page: Page) {
    return page.evaluateHandle(() => {
      const seen = { text: document.body.textContent };
      const observer = new MutationObserver(() => (seen.text += document.body.textContent));
      observer.observe(document.body, { subtree: true, childList: true, characterData: true });
      return seen;
    });
  }

  /** Opens a browser whose player sits at a private table, which they opened by its link. */
  async function atPrivateTable() {
    const name = freshName();
    const player = await guest({}, name);
    const { tableId } = await player.tables.create({
      name: 'Hinterzimmer',
      settings: { visibility: 'private' },
    });
    const link = `/table/${tableId}?invite=${(await player.tables.view(tableId)).inviteCode}`;
    const page = await open(link, {
      storage: {
        ...(await signedInAs(player)),
        'gaigel.habits': '{"players":6}',
        'gaigel.preferences': '{"theme":"dark"}',
        'graphiql:queries': name,
      },
    });
    await see(page, 'Hinterzimmer');
    return { page, player, name, link, traces: new RegExp(`${name}|${player.id}|${tableId}|Hinterzimmer`) };
  }

  it('leaves nothing after signing out: in no tab, no storage, and not behind the back button', async () => {
    const { page, link, traces } = await atPrivateTable();
    const tab = await page.context().newPage();
    await tab.goto(link);
    await see(tab, 'Hinterzimmer');
    await tab.evaluate(() => sessionStorage.setItem('draft', 'Grüß Gott'));
    await page.getByRole('link', { name: 'Gaigel', exact: true }).click();
    await see(page, 'Hinterzimmer');
    await toAccount(page);
    expect(await queryCacheOf(page)).toMatch(traces);

    await press(page, 'On this device.');
    await button(page.getByRole('dialog'), 'Sign out').click();
    await see(page, 'You can play without an account.');
    const seen = await record(page);
    await page.goBack();
    await firstPage(page);
    expect(await page.getByRole('radio', { name: '2', exact: true }).first().isChecked()).toBe(true);
    await page.goBack();
    await firstPage(tab);

    expect((await seen.jsonValue()).text).not.toMatch(traces);
    for (const each of [page, tab]) {
      expect(await each.content()).not.toMatch(traces);
      expect(await queryCacheOf(each)).not.toMatch(traces);
      expect(new URL(each.url()).pathname).toBe('/');
      expect(await storedKeys(each)).toEqual(LEFT_BEHIND);
      expect(await each.locator('html').getAttribute('data-theme')).toBe('dark');
    }
  });

  it('shows the next player nothing of the last, whether that one was replaced or erased', async () => {
    const [next, { page, traces }] = await Promise.all([member(suite.url), atPrivateTable()]);
    await toAccount(page);
    await page.getByRole('radio', { name: 'Sign in' }).check();
    await enter(page, 'Name', next.name);
    await enter(page, 'Password', PASSWORD);
    await page.keyboard.press('Enter');
    await see(page, `Hello, ${next.name}!`);
    const seen = await record(page);
    await page.goBack();
    await firstPage(page);
    expect((await seen.jsonValue()).text).not.toMatch(traces);
    expect(await storedKeys(page)).toEqual([...LEFT_BEHIND, 'gaigel.session'].sort());

    await toAccount(page);
    await press(page, 'Erase my account');
    await enter(page, 'Password', PASSWORD);
    await page.keyboard.press('Enter');
    await see(page, 'Your account is erased.');
    expect(await page.content()).not.toContain(next.name);
    expect(await storedKeys(page)).toEqual(LEFT_BEHIND);
  });

  it('takes the cards off the screen when the token is revoked, but keeps a link that was just opened', async () => {
    const [player, other] = [await guest(), await guest()];
    const [{ id, view }] = await deal(player, other);
    const storage = { ...(await signedInAs(player)), 'gaigel.preferences': '{}' };
    const page = await open(`/table/${id}`, { storage });
    await ownCards(page).first().waitFor();

    await client({ token: player.token }).account.signOutEverywhere();
    await see(page, 'You have been signed out.');
    await firstPage(page);
    expect(await storedKeys(page)).toEqual(LEFT_BEHIND);

    const link = `/table/${id}?invite=${view.inviteCode}`;
    const late = await open(link, { storage });
    await see(late, 'You have been signed out.');
    await see(late, 'You are watching.');
    expect(late.url()).toContain(link);
  });
});

describe.each(['phone', 'desktop'] as const)('a double tap on a %s', (size) => {
  it('counts once where the page changes under it, and holds up nothing else', async () => {
    const player = await guest();
    for (const name of ['Ann', 'Bob', 'Cem']) await player.blocks.block((await guest({}, name)).id);
    const page = await open('/account', { size, motion: true, storage: await signedInAs(player) });
    const dialog = page.getByRole('dialog');
    const unblock = button(page, /^Unblock/);
    await unblock.nth(2).waitFor();

    // Wherever the second tap landed, it would answer the question or put it away.
    await doubleTap(button(page, /^Sign out On/));
    expect(await dialog.count()).toBe(1);

    // The backdrop lies over the link to the first page.
    await page.evaluate(() => scrollTo(0, 0));
    await doubleTap(page.locator('html'), { position: { x: 40, y: 20 } });
    expect([await dialog.count(), new URL(page.url()).pathname]).toEqual([0, '/account']);

    // The next row moves up under the finger. Room below keeps the page from scrolling as it gets shorter.
    await page.evaluate(() => (document.body.style.paddingBottom = '50rem'));
    await doubleTap(unblock.first(), { between: () => unblock.nth(2).waitFor({ state: 'detached' }) });

    // A control that stays as it is gets both taps.
    const shown = page.getByRole('checkbox');
    await doubleTap(shown, { between: async () => expect(await shown.isChecked()).toBe(true) });
    expect(await shown.isChecked()).toBe(false);

    // Between the two taps, both the keyboard and a tap elsewhere are served.
    await doubleTap(button(page, /^Change your name/), {
      async between() {
        await dialog.getByRole('textbox').fill('Flink');
        await page.keyboard.press('Enter');
        await see(page, 'Your name is changed.');
        await page.getByRole('link', { name: 'Settings' }).click();
        await page.waitForURL('/settings');
      },
    });
    expect(await player.blocks.list()).toHaveLength(2);
  });
});
