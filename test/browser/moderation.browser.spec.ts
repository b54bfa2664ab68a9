import type { Page } from 'playwright-core';
import { member, PASSWORD } from '../support/members';
import { Caller } from '../support/api';
import { gaigelOutput } from '../support/gaigel';
import { serverForSuite } from '../support/server';
import { browserRig, expectAccessible } from './rig';

const INSULT = '<b>Du Seggl</b>';

const suite = serverForSuite();
const { open } = browserRig(suite);

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();
const see = (page: Page, text: string) => page.getByText(text).first().waitFor();
const dialogOf = (page: Page) => page.getByRole('dialog');

it('goes from a report to the ban, and back', async () => {
  const [rude, judge] = [await member(suite.url, 'Grobian'), await member(suite.url, 'Richterin')];
  await gaigelOutput(['appoint-moderator', judge.name], suite.site.env);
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

  const { signIn } = await new Caller(suite.url).query(
    `mutation { signIn(name: "${judge.name}", password: "${PASSWORD}") {
      ... on SignedIn { token expiresAt player { id name isBot isRegistered createdAt } } } }`,
  );
  const storage = { 'gaigel.session': JSON.stringify({ ...signIn, renewedAt: Date.now() }) };
  const page = await open('/', { storage });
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
    /^Banned Grobian.*Richterin.*Insults/s,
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
