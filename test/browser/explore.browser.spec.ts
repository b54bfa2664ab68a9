import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { Temporal } from 'temporal-polyfill';
import { ask, callerOf, PASSWORD, signIn } from '../support/members';
import { PASSWORD as DEMO_PASSWORD, PEOPLE } from '../../infra/tools/demo/cast';
import { demoForSuite } from './rig/demo';
import { Caller } from '../support/api';
import { clientRig } from '../support/client-rig';
import { Company } from '../support/company';
import { until } from '../support/until';
import { writeHandsAt } from './past-hands';
import { browserRig, expectAccessible } from './rig';

/** The range has 423 days in Berlin, long before the demo's. The last of them has 25 hours. */
const RANGE = 'from=2023-09-01&to=2024-10-27';
const OUTSIDE_RANGE = ['2023-08-31T21:59:59Z', '2024-10-27T23:00:00Z'];
const IN_RANGE = [
  '2023-08-31T22:00:00Z',
  // These times are half past midnight in summer, and half past eleven in winter.
  ...Array.from({ length: 66 }, (_, index) =>
    new Date(Date.UTC(2023, 8, 5 + 6 * index, 22, 30)).toISOString(),
  ),
  // These times lie around 31 March, which has 23 hours.
  ...['2024-03-30T22:59:59Z', '2024-03-30T23:00:00Z', '2024-03-31T21:59:59Z', '2024-03-31T22:00:00Z'],
  ...['2024-10-26T22:00:00Z', '2024-10-27T22:59:59Z'],
];
const veteran = PEOPLE.at(-1)!;

const suite = demoForSuite(60, {}, (env) =>
  writeHandsAt(env, [veteran.id, PEOPLE.at(-2)!.id], [...IN_RANGE, ...OUTSIDE_RANGE]),
);
beforeAll(() =>
  until(async () => {
    const { serverReport } = await anybody().query(
      '{ serverReport(filter: { until: "2024-11-01" }) { matches } }',
    );
    return serverReport.matches === IN_RANGE.length + OUTSIDE_RANGE.length;
  }),
);
const { open } = browserRig(suite);
const { client } = clientRig(suite);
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

/** Returns the rows of a file for a German spreadsheet, by the names of its columns. */
function germanRows(csv: string) {
  expect(csv[0]).toBe('\ufeff');
  const [names, ...rows] = lines(csv).map((line) => line.split(';'));
  return rows.map((cells) => Object.fromEntries(names!.map((name, column) => [name, cells[column]!])));
}

/** Returns the hands in the range, counted by their time in Berlin and ordered by key. */
function recount(keyOf: (time: Temporal.ZonedDateTime) => string) {
  const keys = IN_RANGE.map((time) => keyOf(Temporal.Instant.from(time).toZonedDateTimeISO('Europe/Berlin')));
  return [...new Set(keys)].sort().map((key) => [key, String(keys.filter((each) => each === key).length)]);
}

const dayOf = (time: Temporal.ZonedDateTime) => time.toPlainDate().toString();
const goTo = (page: Page, address: string) =>
  page.evaluate((next) => history.pushState(null, '', next), address);

it("downloads every day of a long range, by Berlin's clock and in German form, adding up to the page's total", async () => {
  const page = await open(`/dashboard?${RANGE}`, { size: 'phone', language: 'de' });
  await shows(figure(page, 'Spiele'), IN_RANGE.length);
  await page.getByText('Zeitzone Europe/Berlin').waitFor();
  await page.getByText(`1. Sept. 2023 – 27. Okt. 2024. Insgesamt ${IN_RANGE.length} Spiele.`).waitFor();
  const days = germanRows(await saved(page, page.getByRole('button', { name: /CSV.*im Verlauf/ })));
  expect(days.reduce((sum, { hands }) => sum + Number(hands), 0)).toBe(IN_RANGE.length);
  expect(days.map(({ period, hands }) => [period, hands])).toEqual(recount(dayOf));
  const [forehand] = germanRows(await saved(page, page.getByRole('button', { name: /CSV.*Vorhand/ })));
  expect(forehand).toMatchObject({ fair: '0,5', count: String(IN_RANGE.length) });

  await goTo(page, `/player/${veteran.id}?${RANGE}&per=day`);
  await page.getByText('Jeder Punkt ist ein Tag').waitFor();
  await shows(figure(page, 'Spiele'), IN_RANGE.length);
  const form = germanRows(await saved(page, page.getByRole('button', { name: /CSV.*Formkurve/ })));
  expect(form.map(({ key, hands }) => [key, hands])).toEqual(recount(dayOf));

  await goTo(page, '/search?from=2024-03-31&to=2024-03-31');
  await page.getByText('31.03.2024, 23:59').waitFor();
  await page.getByText('31.03.2024, 00:00').waitFor();
  expect(await replayIds(page)).toHaveLength(2);
});

it("counts in UTC, and says so, if the server does not know the browser's zone", async () => {
  const page = await open('/import');
  await page.addInitScript(`const real = Intl.DateTimeFormat.prototype.resolvedOptions;
    Intl.DateTimeFormat.prototype.resolvedOptions = function () { return { ...real.call(this), timeZone: 'Europe/Atlantis' }; };`);
  await page.goto('/dashboard?from=2024-10-26&to=2024-10-27');
  await page.getByText('time zone UTC').waitFor();
  await shows(figure(page, 'Hands'), 3);
});

it('splits an insight by two dimensions, and keeps both in the address', async () => {
  const page = await open(`/insights?${RANGE}&metric=points&by=weekday&thenBy=weekday`, { language: 'de' });
  await page.getByRole('heading', { name: 'Augen pro Spiel, nach Wochentag', exact: true }).waitFor();
  await page.getByLabel('Und nach').selectOption('Uhrzeit');
  await page.reload();
  await page.getByRole('heading', { name: 'Sonntag' }).waitFor();
  const rows = germanRows(await saved(page, page.getByRole('button', { name: /CSV/ })));
  expect(rows.map(({ key, thenKey, hands }) => [`${key} ${thenKey}`, hands])).toEqual(
    recount(({ hour, dayOfWeek }) => `${String(hour).padStart(2, '0')} ${dayOfWeek}`),
  );
  expect(rows.at(-1)).toMatchObject({ label: '23:00–23:59', thenLabel: 'Sonntag' });
});

it('says what the scores of matches count, and finds more players on request', async () => {
  const { nodes } = await client().archive.matches();
  const page = await open('/search?show=matches', { size: 'phone' });
  const units = { deckel: '0 Deckel', striche: '0 Striche', hands: 'match point' };
  const decided = nodes.filter(({ outcome }) => outcome === 'decided');
  expect(new Set(decided.map(({ settings }) => settings.format.kind)).size).toBeGreaterThan(1);
  for (const { id, settings } of decided)
    await page.locator(`a[href="/match/${id}"]`, { hasText: units[settings.format.kind] }).waitFor();

  // Every simulated player has this word at the end of their name.
  await page.getByRole('combobox', { name: 'Player' }).fill('sim');
  const options = page.getByRole('listbox', { name: 'Player' }).getByRole('option');
  await options.getByText('Show more').click();
  await until(async () => (await options.count()) === 17);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  const ninth = (await client().players.search('sim')).nodes[8]!;
  await page.waitForURL(new RegExp(`player=${ninth.id}`));
});

it("narrows a profile's rating to the table size and the days of its filter", async () => {
  const { player } = await anybody().query(`{ player(id: "${regular.id}") { ratings { players matches } } }`);
  expect(player.ratings.length).toBeGreaterThan(1);
  const { players, matches } = player.ratings.toSorted(
    (one: any, other: any) => one.matches - other.matches,
  )[0];
  const page = await open(`/player/${regular.id}?players=${players}`);
  const card = page.getByRole('region', { name: 'Rating' });
  expect(lines(await saved(page, card.getByRole('button', { name: /CSV/ })))).toHaveLength(1 + matches);
  expect(await card.getByRole('radio').count()).toBe(1);
  await goTo(page, `/player/${regular.id}?${RANGE}`);
  await card.getByText('No rated match on these days.').waitFor();
});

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

it('downloads the chosen rows, and in German with semicolons', async () => {
  const page = await open('/search?players=2', { language: 'de' });
  await page.getByLabel('Zeilen').selectOption('Plätze');
  expect(await saved(page, page.getByRole('link', { name: 'CSV' }))).toMatch(/^\ufeffhandId;seat;side;/);
  expect(await saved(page, page.getByRole('link', { name: 'Parquet' }))).toMatch(/^PAR1.*cardsDealt.*PAR1$/s);
  await page.getByRole('link', { name: 'Partien' }).click();
  await page.getByLabel('Zeilen').waitFor({ state: 'detached' });
  expect(await saved(page, page.getByRole('link', { name: 'CSV' }))).toContain(';handCount;outcome;');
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
  await page
    .getByRole('listitem')
    .filter({ hasText: 'no part of a hand record' })
    .getByText('expect')
    .waitFor();
  await expectAccessible(page);

  await page
    .getByLabel('Or paste')
    .fill(JSON.stringify({ ...JSON.parse(second), expect: undefined }, null, 2));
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
    await goTo(page, address);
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
