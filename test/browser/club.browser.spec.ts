import type { Page } from 'playwright-core';
import { clientRig } from '../support/client-rig';
import { playWithRealCards, REAL_CARDS } from '../support/clubs/evenings';
import { recountSeason } from '../support/clubs/recount';
import { serverForSuite } from '../support/server';
import { button } from './player';
import { browserRig, expectAccessible } from './rig';

const suite = serverForSuite();
const { open } = browserRig(suite);
const { client, guest } = clientRig(suite);

const CLUB = '<i>Sportfreunde</i> & Co';
const NAMES = ['<b>Anna', 'Bärbel Maier', 'Cem', 'Dora', 'Emil', 'Frieda', 'Gustav', 'Hans'];

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const lastOf = (page: Page) => new URL(page.url()).pathname.split('/').at(-1)!;

/** Presses a dialog's button, and waits until the dialog has gone. */
async function submit(page: Page, action: string) {
  await button(page.getByRole('dialog').last(), action).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

async function clientOf(page: Page) {
  return client({
    token: await page.evaluate(() => JSON.parse(localStorage.getItem('gaigel.session')!).token as string),
  });
}

/** Reads the standings as they show, in the form of the recount. */
async function linesOn(page: Page) {
  await page.getByRole('table').waitFor();
  const rows = await page
    .locator('tbody tr')
    .evaluateAll((all) =>
      all.map(
        (row) =>
          `${row.querySelector('bdi')!.textContent}: ${row.lastElementChild!.textContent}, place ${row.firstElementChild!.textContent}`,
      ),
    );
  return rows.sort();
}

it("takes a club from its founding to the season's print-out", async () => {
  const page = await open('/');
  await link(page, 'Clubs').click();
  await button(page, 'Found a club').click();
  await page.getByLabel('Name of the club').fill(CLUB);
  await page.getByLabel('Your name').fill('Otto');
  await expectAccessible(page);
  await submit(page, 'Create the club');
  await heading(page, CLUB).waitFor();
  const [clubId, otto] = [lastOf(page), await clientOf(page)];

  await button(page, 'Add members').click();
  await page
    .getByLabel('Names', { exact: true })
    .fill(['Teilnehmer:', '', ...NAMES.map((name, index) => `${index + 1}. ${name}`)].join('\n'));
  await page.getByText('taken for a heading').waitFor();
  await expectAccessible(page);
  await submit(page, 'Add 8 members');

  await button(page, 'New season').click();
  await page.getByLabel('Name of the season').fill('Winter');
  await page.getByLabel('Points for place 1').fill('5, 9');
  await button(page, 'Create the season').click();
  await page.getByText('A later place cannot get more points').waitFor();
  await page.getByLabel('Points for place 1').fill('10 6 3 1');
  await page.getByLabel('Count only the best').fill('1');
  await expectAccessible(page);
  await submit(page, 'Create the season');
  await expectAccessible(page);

  // The order of ticking makes the pairs.
  const seasonId = (await otto.clubs.view(clubId)).seasons[0]!.id;
  const first = await otto.clubs.createEvening(clubId, { seasonId, settings: REAL_CARDS });
  await page.goto(first.link);
  const ticked = NAMES.toReversed();
  for (const name of ticked) await page.getByRole('checkbox', { name }).check();
  await expectAccessible(page);
  await button(page, 'Enter 8 members').click();
  await page.getByText('Every active member is in this evening.').waitFor();
  await button(page, 'Change').click();
  await page.getByText('Only the club lists it.').waitFor();
  await page.keyboard.press('Escape');
  const slips = [await playWithRealCards(otto, first.id, [13, 11])];
  expect(slips[0]!.flatMap(Object.keys)).toContain('Hans & Gustav');

  // The second evening takes the settings of the first, and two of its names are typed.
  await link(page, CLUB).click();
  await link(page, 'New evening').click();
  await page.getByLabel('Name of the evening').fill('Second');
  await page.getByText('The settings are those of the last evening').waitFor();
  await expectAccessible(page);
  await button(page, 'Create the evening').click();
  for (const name of ['Cem', 'Emil']) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Enter 2 members').click();
  await page.getByRole('checkbox', { name: 'Cem' }).waitFor({ state: 'detached' });
  const secondId = lastOf(page);
  expect((await otto.tournaments.view(secondId)).settings).toEqual(
    (await otto.tournaments.view(first.id)).settings,
  );
  await otto.tournaments.enterByName(secondId, ['Dora', 'Ida']);
  await page.getByText('2 names in this evening count for no member.').waitFor();
  await button(page, 'Say who is who').click();
  await expectAccessible(page);
  await submit(page, 'Save');
  await page.getByText('1 name in this evening counts for no member.').waitFor();
  slips.push(await playWithRealCards(otto, secondId, [14]));

  await link(page, 'Winter').click();
  await heading(page, 'Winter').waitFor();
  const expected = recountSeason(slips, { placePoints: [10, 6, 3, 1], bestOf: 1 });
  expect(await linesOn(page)).toEqual(expected);
  await expectAccessible(page);
  expect(await link(page, 'CSV').getAttribute('href')).toContain(
    `/export/clubs/${clubId}/seasons/${seasonId}`,
  );

  await page.emulateMedia({ media: 'print' });
  const printed = await page.locator('body').innerText();
  for (const text of [
    CLUB,
    'Winter',
    'Ida guest',
    'Points in brackets do not count.',
    '° Played with real cards',
  ])
    expect(printed).toContain(text);
  expect(printed).not.toMatch(/Print|CSV|Leaderboard|Season settings/);
  const colours = await page
    .locator('main :is(h1, h2, th, td, a, small, span):visible')
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
  expect(new Set(colours)).toEqual(new Set(['rgb(0, 0, 0)']));
  expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);

  const visitor = await open(page.url(), { size: 'phone', language: 'de', theme: 'dark' });
  expect(await linesOn(visitor)).toEqual(expected);
  await visitor.getByText('Punkte für Plätze, der beste Abend zählt').waitFor();
  await visitor.getByText('Die Ergebnisse wurden eingetragen.').waitFor();
  await expectAccessible(visitor);
  await link(visitor, CLUB).click();
  await visitor.getByText('Diesen Verein sieht nur, wer den Link hat.').waitFor();
  await button(visitor, 'Verein melden').click();
  await submit(visitor, 'Meldung senden');
  expect(await visitor.getByRole('link', { name: 'Neuer Abend' }).count()).toBe(0);
  await expectAccessible(visitor);
});

it('lets an organiser in by a link and a member by a code, and ticks those of last time, in German', async () => {
  const otto = await guest({}, 'Otto');
  const { id } = await otto.clubs.create('Gaigelfreunde');
  const { members } = await otto.clubs.addMembers(id, NAMES);
  const last = await otto.clubs.createEvening(id, { settings: { ...REAL_CARDS, partners: 'drawn' } });
  await otto.clubs.enterMembers(
    id,
    last.id,
    members.slice(2, 6).map((member) => member.id),
  );
  await playWithRealCards(otto, last.id, [12]);

  const vera = await open((await otto.clubs.invite(id)).organiserCode!.link, { language: 'de' });
  await vera.getByText('Du bist eingeladen, Gaigelfreunde mit zu leiten').waitFor();
  await vera.getByLabel('Dein Name').fill('Vera');
  await expectAccessible(vera);
  await button(vera, 'Der Leitung beitreten').click();
  await button(vera, 'Cem ändern').click();
  await button(vera, 'Code zum Verknüpfen erzeugen').click();
  const code = await vera.getByText(/^(\w{4}-){4}\w{4}$/).innerText();
  await expectAccessible(vera);
  await vera.getByLabel('Name', { exact: true }).fill('Cem Öztürk');
  await submit(vera, 'Speichern');

  const cem = await open('/clubs', { size: 'phone', language: 'de' });
  await cem.getByText('Hast du einen Code?').click();
  await cem.getByLabel('Code von der Leitung').fill(code.toLowerCase());
  await button(cem, 'Nachsehen').click();
  await cem.getByText('Bist du Cem Öztürk von Gaigelfreunde?').waitFor();
  await cem.getByLabel('Dein Name').fill('cem77');
  await button(cem, 'Mein Konto verknüpfen').click();
  await cem.getByText('Dein Konto zählt für Cem Öztürk.').waitFor();
  await expectAccessible(cem);

  await button(vera, 'Otto entfernen').click();
  await submit(vera, 'Otto entfernen');
  await link(vera, 'Neuer Abend').click();
  await button(vera, 'Abend anlegen').click();
  await button(vera, 'Wie letztes Mal').click();
  await vera.getByRole('checkbox', { name: 'Hans' }).check();
  await button(vera, '5 Mitglieder melden').click();
  await vera.getByRole('checkbox', { name: 'Hans' }).waitFor({ state: 'detached' });
  const { standings, canOrganise } = await otto.tournaments.view(lastOf(vera));
  expect(standings.flatMap(({ players }) => players.map(({ name }) => name)).sort()).toEqual([
    'Cem Öztürk',
    'Dora',
    'Emil',
    'Frieda',
    'Hans',
  ]);
  expect(canOrganise).toBe(false);

  await vera.goto('/account');
  await vera.getByRole('button', { name: /Konto löschen/ }).click();
  await vera.getByText('Nur du leitest Gaigelfreunde.').waitFor();
});
