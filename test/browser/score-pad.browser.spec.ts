import type { Page } from 'playwright-core';
import { moderationRig } from '../support/moderation-rig';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { browserRig, doubleTap, expectAccessible } from './rig';

const suite = serverForSuite();
const { open, faults } = browserRig(suite);
const { client, proxy, appointed } = moderationRig(suite);

const buttonOf = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const see = (page: Page, text: string) => page.getByText(text).first().waitFor();

/** Waits for the guard against double taps, since one step after another is tapped at the same spot. */
async function tap(page: Page, name: string | RegExp) {
  await page.locator('.tap-shield').waitFor({ state: 'detached' });
  await buttonOf(page, name).last().tap();
}

async function expectScore(page: Page, ...labels: string[]) {
  const marks = page.getByRole('region', { name: /^(Score|Spielstand)$/ }).getByRole('img', { name: /^\d/ });
  const shown = () => marks.evaluateAll((all) => all.map((each) => each.ariaLabel));
  await until(async () => String(await shown()) === String(labels)).catch(() => undefined);
  expect(await shown()).toEqual(labels);
}

async function typeNames(page: Page, names: string[]) {
  await page.getByRole('radio', { name: String(names.length), exact: true }).check();
  for (const [seat, name] of names.entries()) await page.getByRole('textbox').nth(seat).fill(name);
}

it('keeps an evening on a phone, through undo, a reload and a lost connection, and shows it on a second', async () => {
  const page = await open('/', { size: 'phone' });
  const sent: string[] = [];
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => sent.push(String(payload))));
  await page.getByRole('link', { name: 'Keep the score' }).tap();
  await typeNames(page, ['Anna', '<i>Bernd</i>', 'Anna', 'Dieter']);
  await tap(page, 'Start');
  await see(page, 'Two players have this name.');
  await page.getByRole('textbox').nth(2).fill('Clara');
  await page.getByRole('radio', { name: 'Striche' }).check();
  await page.getByLabel('Length').selectOption('4');
  await expectAccessible(page);
  await tap(page, 'Start');

  await see(page, 'Dieter deals');
  await doubleTap(buttonOf(page, 'Won: Anna & Clara'));
  await expectScore(page, '0 Striche', '1 Strich');
  await tap(page, 'Undo hand 1');
  await tap(page, 'Gigackel: Anna & Clara');
  await page.reload();
  await expectScore(page, '0 Striche', '2 Striche');
  await see(page, 'Anna deals');
  // The two Striche are one mark, the V.
  expect(await page.getByRole('img', { name: '2 Striche' }).locator('svg').count()).toBe(1);
  expect(sent.join()).not.toContain('Anna');

  await tap(page, 'Share the pad');
  const link = await page.getByLabel('Link to the pad').inputValue();
  await page.getByRole('img', { name: 'QR code of the link' }).waitFor();
  expect(sent.join()).toContain('Anna');
  await expectAccessible(page);
  const second = await open(link, { size: 'phone', language: 'de' });
  await expectScore(second, '0 Striche', '2 Striche');
  await see(second, 'Anna gibt');
  expect(await second.locator('main').getByRole('button').allInnerTexts()).toEqual(['Block melden']);
  await expectAccessible(second);

  faults.allowConnectionErrors();
  await suite.server.stop('SIGKILL');
  await tap(page, 'Gigackel: <i>Bernd</i> & Dieter');
  await see(page, 'Putzen');
  await see(page, 'Kept on this device');
  await tap(page, 'Won: Anna & Clara');
  await expectScore(page, '1 Strich', '2 Striche');
  await expectScore(second, '0 Striche', '2 Striche');
  await suite.server.start();
  await expectScore(second, '1 Strich', '2 Striche');

  const otherTab = await page.context().newPage();
  await otherTab.goto(link);
  await tap(otherTab, 'Won: Anna & Clara');
  await see(page, 'Anna & Clara win the match');
  await see(second, 'Anna & Clara gewinnen die Partie');
  await otherTab.close();
  await tap(page, 'Another match');
  await see(second, '1 Partie gewonnen');
  await expectScore(second, '0 Striche', '0 Striche');
  expect(await page.evaluate(() => localStorage.getItem('gaigel.session'))).toBeNull();

  await tap(page, 'Delete the pad');
  await tap(page, 'Delete the pad');
  await see(second, 'Dieser Block ist gerade nicht geteilt.');
  await until(() => page.evaluate(() => !Object.keys(localStorage).some((key) => key.includes('pad'))));
});

it('scores three players in German, and opens again without a connection where the page is secure', async () => {
  const network = await proxy();
  const address = Object.assign(new URL(network.url), {
    hostname: 'gaigel.localhost',
    pathname: '/pad',
  }).href;
  const page = await open(address, { size: 'phone', language: 'de', secure: true });
  await typeNames(page, ['Rösle', 'Karle', '']);
  await tap(page, 'Los geht’s');
  for (const answer of ['Karle', 'Rösle', 'Platz 3 blieb blank']) await tap(page, answer);
  await expectScore(page, '3 Partiepunkte', '6 Partiepunkte', '0 Partiepunkte');
  await tap(page, 'Block teilen');
  await see(page, 'Der Link zeigt den neuesten Stand.');
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));

  faults.allowConnectionErrors();
  network.faults.network = 'refused';
  network.cutAll();
  // The browser's own cache is emptied, so that only the service worker can have the files.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await tap(page, 'Rösle');
  await expectAccessible(page);
  await tap(page, 'Beide blieben blank');
  await page.reload();
  await expectScore(page, '12 Partiepunkte', '6 Partiepunkte', '0 Partiepunkte');
  await tap(page, 'Namen und Partie');
  await page.getByLabel('Platz 3').fill('Frieder');
  await page.getByLabel('Länge').selectOption('1');
  await see(page, 'passen nicht zu dieser Länge');
  await page.getByLabel('Länge').selectOption('2');
  await tap(page, 'Speichern');
  await see(page, 'Rösle gewinnt die Partie');

  network.faults.network = 'up';
  const watched = await client().scorePads.follow(page.url().split('/').at(-1)!);
  const { matches } = await watched.until(({ names }) => names[2] === 'Frieder');
  expect(matches).toMatchObject([{ standing: { scores: [12, 6, 0] }, winner: 0 }]);
});

it('keeps a pad through a sign-out, and after a moderator has taken it down on a report', async () => {
  const { token } = appointed;
  const session = JSON.stringify({
    token,
    player: await client({ token }).players.me(),
    renewedAt: Date.now(),
  });
  const keeper = await open('/pad', { size: 'phone', storage: { 'gaigel.session': session } });
  await typeNames(keeper, ['Seggl', 'Bachel']);
  await tap(keeper, 'Start');
  await tap(keeper, 'Share the pad');
  const link = await keeper.getByLabel('Link to the pad').inputValue();
  await keeper.goto('/account');
  await tap(keeper, /^Sign out(?! everywhere)/);
  await keeper.getByRole('link', { name: 'Sign in' }).first().waitFor();

  const visitor = await open(link, { size: 'phone' });
  await see(visitor, 'You are watching.');
  await tap(visitor, 'Report this pad');
  await tap(visitor, 'Send the report');
  await see(visitor, 'Thank you.');

  const desk = await open('/moderation', { size: 'phone', storage: { 'gaigel.session': session } });
  await see(desk, 'Seggl, Bachel');
  await tap(desk, 'Take the pad down');
  await desk.getByLabel('Reason, for the log').fill('Insults');
  await tap(desk, 'Take the pad down');
  await see(visitor, 'This pad is not shared at the moment.');

  await keeper.goto(link);
  await see(keeper, 'A moderator has taken this pad off the server.');
  await tap(keeper, 'Won: Bachel');
  await expectScore(keeper, '1 Deckel', '0 Deckel');
});
