import type { Page } from 'playwright-core';
import { clockAt } from '../support/clock/clock-at';
import { member } from '../support/members';
import { moderationRig } from '../support/moderation-rig';
import { readVectors, VECTOR_FILES } from '../support/rules/vectors';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { button } from './player';
import { browserRig, expectAccessible, type Visit } from './rig';

const INSULT = '<b>Du Seggl</b>';

// The server's clock starts at a noon, so that the quota's day does not end during a test.
const suite = serverForSuite({ GAIGEL_IMPORTS_PER_PLAYER: '3', ...clockAt(new Date().setUTCHours(12)) });
const { open } = browserRig(suite);
const { client, guest, seat, appointed } = moderationRig(suite);
const records: any[] = VECTOR_FILES.flatMap(readVectors)
  .filter(({ expect, moves }) => expect.result && moves.length > 20)
  .slice(-6);

async function openAs(token: string, address: string, visit: Visit = {}) {
  const session = { token, player: await client({ token }).players.me(), renewedAt: Date.now() };
  return open(address, { ...visit, storage: { 'gaigel.session': JSON.stringify(session) } });
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const see = (page: Page, text: string) => page.getByText(text).first().waitFor();
const dialogOf = (page: Page) => page.getByRole('dialog');
const confirm = (page: Page, name: string) => button(dialogOf(page), name).click();

it('goes from a report to the ban, and back', async () => {
  const rude = await member(suite.url, 'Grobian');
  const { tableId } = await rude.must('createTable', { name: 'Lauter Bachel' });

  const ann = await open(`/table/${tableId}`, { size: 'phone', language: 'de' });
  await ann.getByRole('button', { name: /Platz/ }).first().click();
  await see(ann, 'Der Chat wird nach 30 Tagen gelöscht');
  await rude.must('chat', { tableId, text: INSULT });
  await press(ann, 'Nachricht melden');
  await dialogOf(ann).getByLabel('Was stimmt nicht?').fill('Er beleidigt mich');
  await expectAccessible(ann);
  await press(ann, 'Meldung senden');
  await see(ann, 'Danke. Die Moderation sieht es sich an.');
  await press(ann, 'Nachricht melden');
  await press(ann, 'Meldung senden');
  await see(ann, 'Das hast du schon gemeldet.');

  // A visitor needs no account to report, and does not get to the moderators' page.
  const visitor = await open(`/player/${rude.id}`);
  await press(visitor, 'Report this name');
  await press(visitor, 'Send the report');
  await see(visitor, 'Thank you.');
  await visitor.goto('/moderation');
  await see(visitor, 'This page is for moderators.');

  const page = await openAs(appointed.token, '/');
  await page.getByRole('link', { name: 'Moderation' }).click();
  const report = page.getByRole('article', { name: /^Chat line: Grobian/ });
  await report.getByText('Er beleidigt mich').waitFor();
  expect(await report.locator('blockquote').innerText()).toBe(INSULT);
  expect(await page.getByRole('article').count()).toBe(2);
  await expectAccessible(page);

  await report.getByRole('button', { name: 'Ban', exact: true }).click();
  await press(page, 'Ban');
  await see(page, 'Please give a reason.');
  await dialogOf(page).getByLabel('Reason, for the log').fill('Insults');
  await press(page, 'Ban');
  await report.getByRole('button', { name: 'Unban' }).waitFor();
  expect(await rude.errorOf('{ me { id } }')).toBe('BANNED');

  await see(ann, 'Diese Nachricht wird nicht angezeigt.');
  await ann
    .getByText(/Grobian|Seggl|Bachel/)
    .first()
    .waitFor({ state: 'detached' });

  await press(page, 'Refresh');
  await see(page, 'No report is open.');
  await page.getByRole('radio', { name: 'Log' }).check();
  expect(await page.getByRole('listitem').first().innerText()).toMatch(
    new RegExp(`^Banned Grobian.*${appointed.name}.*Insults`, 's'),
  );
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Banned' }).check();
  await press(page, 'Unban');
  await dialogOf(page).getByLabel('Reason, for the log').fill('He apologised');
  await press(page, 'Unban');
  await see(page, 'Nobody is banned.');
  await ann.reload();
  await see(ann, INSULT);
});

it('blocks a player from the chat, hides their lines, and lifts the block on the account page', async () => {
  const [ann, bob] = [await guest({}, 'Ann'), await guest({}, 'Bob')];
  const [{ id }] = await seat([ann, bob]);
  await bob.chat.post(id, 'Before');
  const page = await openAs(ann.token, `/table/${id}`);
  const chat = page.getByRole('log', { name: 'Chat' });
  await chat.getByText('Before').waitFor();
  await bob.chat.post(id, 'Live');
  await chat.getByText('Live').waitFor();

  await button(chat, 'Block Bob').first().click();
  await expectAccessible(page);
  await confirm(page, 'Block');
  await page.getByText('Bob is blocked.').waitFor();
  await bob.chat.post(id, 'After');
  await ann.chat.post(id, 'Quiet');
  await chat.getByText('Quiet').waitFor();
  expect(await chat.locator('p').allTextContents()).toEqual(['Ann Quiet']);

  await page.goto('/account');
  await button(page, 'Unblock Bob').waitFor();
  await expectAccessible(page);
  await button(page, 'Unblock Bob').click();
  await page.getByText('You have blocked nobody.').waitFor();

  await page.goto(`/player/${bob.id}`);
  await button(page, 'Block Bob').click();
  await confirm(page, 'Block');
  await button(page, 'Unblock Bob').waitFor();
  expect(await ann.blocks.list()).toMatchObject([{ playerId: bob.id }]);
});

it('shows earlier lines of a long chat on request', async () => {
  const ann = await guest();
  const { tableId } = await ann.tables.create();
  for (let line = 1; line <= 51; line++) await ann.chat.post(tableId, `Line ${line}.`);
  const page = await openAs(ann.token, `/table/${tableId}`);
  const chat = page.getByRole('log', { name: 'Chat' });
  await chat.getByText('Line 51.').waitFor();
  expect(await chat.locator('p').count()).toBe(50);
  await button(chat, 'Show earlier lines').click();
  await chat.getByText('Line 1.').waitFor();
  expect(await chat.getByRole('button').count()).toBe(0);
});

it('stops an import at the quota, and removes hands from the list and from a replay', async () => {
  const ann = await guest();
  const page = await openAs(ann.token, '/import', { size: 'phone' });
  const text = records
    .slice(0, 5)
    .map((record) => JSON.stringify(record))
    .join('\n');
  await page.getByLabel('Or paste').fill(text);
  await button(page, 'Import').click();
  await page.getByText(/quota of imports is used up, so the import stopped at line 4\./).waitFor();
  await page.getByText('Imported: 3. Already there: 0. Refused: 0.').waitFor();
  expect(await page.getByLabel('Or paste').inputValue()).toBe(text);

  await until(async () => (await ann.imports.mine()).nodes.length === 3);
  await page.reload();
  const listed = (count: number) => until(async () => (await button(page, 'Remove').count()) === count);
  await listed(3);
  await expectAccessible(page);
  await button(page, 'Remove').first().click();
  await confirm(page, 'Remove');
  await listed(2);

  await page.locator('a[href^="/replay/"]').first().click();
  await page.getByRole('slider').waitFor();
  await button(page, 'Remove').click();
  await confirm(page, 'Remove');
  await page.waitForURL(/\/search/);

  await page.goto('/import');
  await listed(1);
  await button(page, 'Remove all').click();
  await confirm(page, 'Remove all');
  await page.getByText('You have no imported hands in the archive.').waitFor();
});

it("lets a moderator remove another's import, with a reason", async () => {
  const cem = await guest({}, 'Cem');
  await cem.imports.add([records[5]]);
  await until(async () => (await cem.imports.mine()).nodes.length === 1);
  const page = await openAs(appointed.token, '/moderation?show=imports');
  await button(page, 'Remove').click();
  await page.getByText('It was imported by Cem.').waitFor();
  await page.getByRole('dialog').getByRole('textbox').fill('Spam');
  await confirm(page, 'Remove');
  await page.getByText('The archive has no imported hand.').waitFor();
  expect((await client({ token: appointed.token }).moderation.log()).nodes[0]).toMatchObject({
    kind: 'removeImport',
    grounds: 'Spam',
  });
});
