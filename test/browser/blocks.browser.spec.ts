import type { Page } from 'playwright-core';
import { clockAt } from '../support/clock/clock-at';
import { moderationRig } from '../support/moderation-rig';
import { readVectors, VECTOR_FILES } from '../support/rules/vectors';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { button } from './player';
import { browserRig, expectAccessible, type Visit } from './rig';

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

const confirm = (page: Page, name: string) => button(page.getByRole('dialog'), name).click();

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
