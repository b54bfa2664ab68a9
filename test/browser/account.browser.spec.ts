import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { freshName, member, PASSWORD, verdictOn } from '../accounts/members';
import { Caller } from '../support/api';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { browserRig, expectAccessible } from './rig';

const suite = serverForSuite();
const { open } = browserRig(suite);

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
