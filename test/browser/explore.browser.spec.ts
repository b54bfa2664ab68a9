import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { ask, callerOf, PASSWORD, signIn } from '../accounts/members';
import { PASSWORD as DEMO_PASSWORD, PEOPLE } from '../demo/cast';
import { demoForSuite } from '../demo/suite';
import { Caller } from '../support/api';
import { Company } from '../support/company';
import { until } from '../support/until';
import { browserRig, expectAccessible } from './rig';

const suite = demoForSuite(60);
const { open } = browserRig(suite);
const regular = PEOPLE[0]!;
const anybody = () => new Caller(suite.url);

const lines = (text: string) => text.trim().split('\n');
const figure = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd b`).first();
const shows = (place: Locator, text: unknown) =>
  until(async () => (await place.textContent()) === String(text));
const replayIds = (page: Page) =>
  page
    .locator('main a[href^="/replay/"]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')!.slice(8)));

async function saved(page: Page, button: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFileSync(await download.path(), 'utf8');
}

it('filters the dashboard as the API does, through a reload, and follows a new hand', async () => {
  const { all, two } = await anybody().query(`{ all: serverReport { hands }
    two: serverReport(filter: { players: 2 }) { hands forehandAdvantage { winRate { value low high count total } } } }`);
  expect(two.hands).toBeLessThan(all.hands);
  const page = await open('/dashboard?players=5&from=2025-02-30&metric=constructor&autoAus=%');
  await shows(figure(page, 'Hands'), all.hands);

  await page.getByLabel('Table size').selectOption('2 players');
  await shows(figure(page, 'Hands'), two.hands);
  await page.reload();
  await shows(figure(page, 'Hands'), two.hands);
  const { value, low, high, count, total } = two.forehandAdvantage[0].winRate;
  expect(lines(await saved(page, page.getByRole('button', { name: /CSV: Forehand/ })))).toEqual([
    'key,label,value,low,high,count,total,fair',
    ['2', '2 players', value, low, high, count, total, 0.5].join(),
  ]);
  await page.goBack();
  await shows(figure(page, 'Hands'), all.hands);

  const { hand } = await (await Company.deal(suite.url, { rules: { players: 2 } })).finishHand();
  await shows(figure(page, 'Hands so far'), all.hands + 1);
  await until(async () => (await replayIds(page))[0] === hand.id);
});

it('finds the hands of a player who is picked by name, and exports just those', async () => {
  const { finishedHands } = await anybody().query(
    `{ finishedHands(playerId: "${regular.id}", filter: { result: lost }) { nodes { id } } }`,
  );
  const ids = finishedHands.nodes.map(({ id }: any) => id);
  expect(ids).not.toEqual([]);
  const page = await open('/search', { size: 'phone' });
  await page.getByRole('button', { name: 'Show more' }).click();
  await until(async () => new Set(await replayIds(page)).size === 40);

  await page.getByRole('combobox', { name: 'Player' }).fill('JÖR');
  await page.getByRole('option', { name: regular.name }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.getByLabel('Result').selectOption('Lost');
  await until(async () => (await replayIds(page)).join() === ids.join());
  const exported = lines(await saved(page, page.getByRole('link', { name: 'JSON Lines' })));
  expect(exported.map((line) => JSON.parse(line).id).sort()).toEqual(ids.sort());
});

it("exports one's private hands only where the search shows them", async () => {
  const company = await Company.deal(suite.url, { visibility: 'private', rules: { players: 2 } });
  const { hand } = await company.finishHand();
  const signedIn = await ask(company.host, 'register', { name: 'Heimlich', password: PASSWORD });
  await company.host.query(`{ finishedHand(id: "${hand.id}", wait: true) { id } }`);
  const page = await open('/search', {
    storage: { 'gaigel.session': JSON.stringify({ ...signedIn, renewedAt: Date.now() }) },
  });

  expect(await saved(page, page.getByRole('link', { name: 'CSV' }))).not.toContain(hand.id);
  await page.getByRole('button', { name: 'Me', exact: true }).click();
  const [, ...rows] = lines(await saved(page, page.getByRole('button', { name: 'CSV' })));
  expect(rows.map((row) => row.split(',')[0])).toEqual([hand.id]);
  expect(await replayIds(page)).toEqual([hand.id]);
});

it("keeps a name in a chart's download as text", async () => {
  const { playerReport } = await anybody().query(
    `{ playerReport(playerId: "${regular.id}") { opponents(first: 1) { player { name } } } }`,
  );
  const rival = await signIn(suite.url, playerReport.opponents[0].player.name, DEMO_PASSWORD);
  await ask(callerOf(suite.url, rival), 'rename', { name: '=1+1,"<b>Ä' });
  const page = await open(`/player/${regular.id}`);
  const csv = await saved(page, page.getByRole('button', { name: /CSV: Opponents/ }));
  expect(csv).toMatch(/^\ufeffkey,label,/);
  expect(csv).toContain(`${rival.player.id},"'=1+1,""<b>Ä",`);
});

it('imports a file as Windows saves it, names each refused line, and opens a single hand', async () => {
  const [first, second] = lines(readFileSync('test/fixtures/conformance/random.jsonl', 'utf8')).filter(
    (line) => JSON.parse(line).expect.result,
  ) as [string, string];
  const page = await open('/import');
  const text = ['\ufeff' + first, '', first.slice(0, 80), '{"format": 1}', first].join('\r\n');
  const file = { name: 'hands.txt', mimeType: 'text/plain', buffer: Buffer.from(text, 'utf16le') };
  await page.getByLabel('A file').setInputFiles(file);
  await page.getByRole('button', { name: 'Import' }).click();
  await page.getByText('Imported: 1. Already there: 1. Refused: 2.').waitFor();
  expect(await page.locator('tbody tr').allTextContents()).toEqual([
    expect.stringMatching(/^3Refused The record is not valid JSON/),
    expect.stringMatching(/^4Refused "format" must be/),
    '1Imported Replay',
    '5Already there Replay',
  ]);
  await expectAccessible(page);

  await page.getByLabel('Or paste').fill(JSON.stringify(JSON.parse(second), null, 2));
  await page.getByRole('button', { name: 'Import' }).click();
  await page.waitForURL(/\/replay\//);
  const { finishedHand } = await anybody().query(
    `{ finishedHand(id: "${page.url().split('/').pop()}") { points } }`,
  );
  expect(finishedHand.points).toEqual(JSON.parse(second).expect.points);
});

it('fits every page on a phone, without a violation that axe finds', async () => {
  const match = suite.matches.find(({ isPublic }) => isPublic)!;
  const page = await open('/import', { size: 'phone', theme: 'dark', language: 'de' });
  const landmarks = {
    '/search?show=matches': 'a[href^="/match/"]',
    [`/match/${match.id}`]: 'tbody a',
    [`/player/${regular.id}`]: '.recharts-line',
    '/insights': 'section li',
    '/leaderboard?players=2': 'tbody a',
    '/dashboard': '.recharts-bar',
    '/player/nobody': 'main [role="alert"] p',
  };
  for (const [address, landmark] of Object.entries(landmarks)) {
    await page.evaluate((next) => history.pushState(null, '', next), address);
    await page.locator(landmark).first().waitFor();
    await page.getByText('Lädt …').first().waitFor({ state: 'detached' });
    for (const fold of await page.getByRole('button', { name: 'Mehr Filter' }).all()) await fold.click();
    await expectAccessible(page);
    expect([address, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([
      address,
      360,
    ]);
  }
});
