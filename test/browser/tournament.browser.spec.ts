import { createHash } from 'node:crypto';
import type { Locator, Page } from 'playwright-core';
import { clientRig, playUntil } from '../support/client-rig';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { button, clickIfThere, ending, signedInAs, tableIdOf, takeTurn } from './player';
import { browserRig, doubleTap, expectAccessible } from './rig';

const suite = serverForSuite();
const { open } = browserRig(suite);
const { client, guest } = clientRig(suite);

const CUP = '<i>Cup</i> & Co';
const ANNA = '<b>Anna</b>';
const REASON = '<u>Miscounted</u>';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

/** A sheet at a tournament's table also goes away by itself. */
async function dismiss(sheet: Locator) {
  await sheet.waitFor();
  await clickIfThere(button(sheet, 'Continue'));
}

async function confirm(page: Page, opener: string, action = opener) {
  await button(page, opener).click();
  await button(page.getByRole('dialog'), action).click();
}

it('runs a Preisgaigel from the form to the prize-giving, as organiser and as player', async () => {
  const organiser = await open('/');
  await link(organiser, 'Organise a tournament').click();
  await organiser.getByLabel('Name of the tournament').fill(CUP);
  await button(organiser, 'Create the tournament').click();
  await organiser.getByText('Please enter a name.').waitFor();
  await organiser.getByLabel('Your name').fill('Otto');
  await organiser.getByRole('radio', { name: 'By invitation' }).check();
  await organiser.getByText('More settings').click();
  await organiser.getByLabel('Rounds').selectOption('2');
  await organiser.getByLabel('Each round').selectOption('1');
  await expectAccessible(organiser);
  await button(organiser, 'Create the tournament').click();
  const invitation = new URL(await organiser.getByLabel('Invite link', { exact: true }).inputValue());
  const id = tableIdOf(organiser);

  const anna = await open(invitation.pathname, { size: 'phone' });
  await anna.getByText('This tournament is by invitation.').waitFor();
  await anna.goto(invitation.href);
  await anna.getByLabel('Your name').fill(ANNA);
  await button(anna, 'Enter and check in').click();
  await heading(anna, 'You are checked in').waitFor();
  const [bert, cleo] = await Promise.all([guest({}, 'Bert'), guest({}, 'Cleo')]);
  const inviteCode = invitation.searchParams.get('invite');
  await bert.tournaments.enter(id, { inviteCode, checkIn: true });
  await cleo.tournaments.enter(id, { inviteCode });
  await organiser.getByText('It takes 3 players who have checked in. So far: 2.').waitFor();
  expect(await button(organiser, 'Start round 1').isDisabled()).toBe(true);
  await button(organiser, 'Check in Cleo').click();
  await organiser.getByText('3 players will be drawn.').waitFor();
  await confirm(organiser, 'Start round 1');

  const cut = region(anna, 'Who deals first?');
  await cut.getByText('deals', { exact: true }).waitFor();
  await anna.getByText('Round 1 · Table 1').waitFor();
  await expectAccessible(anna);
  await clickIfThere(button(cut, 'Continue'));
  await button(organiser, 'Pause').click();
  await region(anna, 'Paused').waitFor();
  await expectAccessible(organiser);
  await button(anna, 'This table').click();
  expect(await button(anna, 'Leave the table').count()).toBe(0);
  await link(anna, /^To the tournament/).click();
  await link(anna, 'To your table').click();
  await dismiss(cut);
  await button(organiser, 'End the pause').click();
  const others = await Promise.all([bert, cleo].map((each) => each.follow(tableIdOf(anna))));
  // She plays the first trick by clicking, and a bot with her token the rest.
  const { events } = others[0]!;
  const hasTrick = () => events.some(({ __typename }) => ['TrickTaken', 'HandEnded'].includes(__typename));
  await Promise.all([playUntil(others, hasTrick), until(() => hasTrick() || takeTurn(anna).then(hasTrick))]);
  const { token } = JSON.parse(await anna.evaluate(() => localStorage.getItem('gaigel.session')!));
  const hers = await client({ token }).follow(tableIdOf(anna));
  await playUntil([...others, hers], () => hers.view.phase === 'ended');
  await dismiss(ending(anna));
  await region(anna, 'This table has finished').waitFor();
  expect(await button(anna, 'Rematch').count()).toBe(0);

  // The next round fetches her from a finished table, also after a reload.
  await anna.reload();
  await button(organiser, 'Start round 2').click();
  await dismiss(cut);
  await anna.getByText('Round 2 · Table 1').waitFor();
  await organiser.getByRole('radio', { name: '1' }).check();
  await link(organiser, 'Hands: Table 1').waitFor();
  await organiser.getByRole('radio', { name: '2' }).check();
  await button(organiser, 'Close table 1').click();
  await button(organiser, 'Close the table').click();
  await region(anna, 'This table was closed early').waitFor();
  await heading(organiser, 'Final results').waitFor();

  await button(organiser, 'Correct a score').click();
  await organiser.getByRole('combobox', { name: 'Player' }).selectOption({ label: ANNA });
  await organiser.getByRole('textbox', { name: ANNA }).fill('10');
  await organiser.getByLabel('Reason').fill(REASON);
  await button(organiser, 'Show what it changes').click();
  await organiser.getByText('A round cannot give this score.').waitFor();
  await button(organiser, 'Back').click();
  await organiser.getByRole('textbox', { name: ANNA }).fill('9');
  await button(organiser, 'Show what it changes').click();
  await button(organiser, 'Correct it').click();

  // She comes back to the standings without a tap.
  await region(anna, 'Corrections').getByText(REASON).waitFor();
  const { standings, rounds } = await client().tournaments.view(id);
  const rows = region(anna, 'Final results').locator('tbody tr');
  expect(await rows.locator('bdi').allTextContents()).toEqual(
    standings.map(({ players }) => players[0]!.player!.name),
  );
  expect(await rows.locator('td:last-child').allTextContents()).toEqual(
    standings.map(({ score }) => String(score)),
  );
  await anna.getByRole('list', { name: 'Winners' }).getByText(ANNA).waitFor();
  await anna.getByText('Proof of the draw').click();
  await anna.getByText(createHash('sha256').update(rounds[0]!.seed).digest('hex')).waitFor();
  await expectAccessible(anna);

  const [download] = await Promise.all([organiser.waitForEvent('download'), link(organiser, 'CSV').click()]);
  expect((await (await download.createReadStream()).toArray()).join('')).toContain(ANNA);
  await organiser.emulateMedia({ media: 'print' });
  expect(await organiser.getByRole('heading').allTextContents()).toEqual([
    CUP,
    'Final results',
    'Corrections',
  ]);
  await organiser.emulateMedia({ media: 'screen' });
  await until(async () => (await bert.tournaments.resultsOf(bert.id)).nodes.length > 0);
  await link(organiser, 'All hands').click();
  await organiser.locator('a[href^="/replay/"]').click();
  await link(organiser, CUP).click();
  await link(organiser, 'Bert').click();
  await link(organiser, /Cup.*Place \d/).waitFor();

  await rows.first().locator('td a').first().click();
  await link(anna, 'Hand 1').waitFor();
  await link(anna, CUP).waitFor();
});

it('lets the organiser tell namesakes apart, undo a check-in and a mistyped correction, and then end it', async () => {
  const [otto, ...players] = await Promise.all(
    ['Otto', 'Hans', 'Hans', 'Cleo', 'Dora'].map((name) => guest({}, name)),
  );
  const { tournaments } = otto!;
  const { id, link: path } = await tournaments.create({ settings: { rounds: 1 } });
  for (const each of players) await each.tournaments.enter(id, { checkIn: true });
  const own = await open(path, { storage: await signedInAs(players[0]!), size: 'phone' });
  const hans = (await own.getByText('you are listed as').locator('bdi').textContent())!;
  await own.close();

  const page = await open(path, { storage: await signedInAs(otto!), size: 'phone' });
  await page.getByText('Checked in: 4').click();
  expect(await button(page, /^Check out Hans \(\d+\)$/).count()).toBe(2);
  await doubleTap(button(page, 'Check out Dora'));
  await page.getByText('3 players will be drawn.').waitFor();
  await confirm(page, 'Start round 1');
  await confirm(page, 'Close table 1', 'Close the table');
  await button(page, 'Start the deciding hand').waitFor();

  async function correct(score: string, consequence: string) {
    await button(page, 'Correct a score').click();
    await page.getByRole('combobox', { name: 'Player' }).selectOption({ label: hans });
    await page.getByRole('textbox', { name: hans }).fill(score);
    await page.getByLabel('Reason').fill('Miscounted');
    await doubleTap(button(page, 'Show what it changes'));
    await page.getByText(consequence).waitFor();
    await button(page, 'Correct it').click();
  }
  await correct('90', 'The deciding hand is then not played. The tournament ends only when you end it.');
  await button(page, 'End the tournament').waitFor();
  await correct('0', 'A deciding hand is then needed.');
  await button(page, 'Start the deciding hand').waitFor();
  await correct('9', `First place afterwards: ${hans}.`);

  await region(page, 'Tables').locator('p', { hasText: hans }).getByText('9*').waitFor();
  await region(page, 'Standings').getByRole('row', { name: hans }).getByText('9*').waitFor();
  await expectAccessible(page);
  await confirm(page, 'End the tournament');
  await page.getByRole('list', { name: 'Winners' }).getByText(hans).waitFor();
  expect((await tournaments.view(id)).corrections.map(({ to }) => to)).toEqual([90, 0, 9]);

  await link(page, 'Hands: Table 1').click();
  await page.getByText('This is the result as the tournament counts it.').waitFor();
  await page.goto(`${path}/projector`);
  await region(page, 'Final results')
    .getByRole('listitem')
    .filter({ hasText: hans })
    .getByText('9*')
    .waitFor();
});

it('lets a player of a Kreuzgaigel pick a partner, withdraw and come back', async () => {
  const [otto, ...others] = await Promise.all(
    ['Otto', 'Bert', 'Cleo', 'Dora'].map((name) => guest({}, name)),
  );
  const { id, link: path } = await otto!.tournaments.create({ settings: { kind: 'kreuzgaigel' } });
  for (const each of others) await each.tournaments.enter(id, { checkIn: true });

  const anna = await open('/', { size: 'phone', theme: 'dark' });
  await link(anna, /^Kreuzgaigel/).click();
  await anna.getByLabel('Your name').fill('Anna');
  await expectAccessible(anna);
  await button(anna, 'Enter, check in later').click();
  await confirm(anna, 'Cleo', 'Pair up');
  await region(anna, 'Players')
    .getByRole('listitem')
    .filter({ hasText: /Cleo.*Anna/ })
    .waitFor();
  await button(anna, 'Check in').click();
  await heading(anna, 'You are checked in').waitFor();
  await others[2]!.tournaments.enter(id, { partnerOf: 1 });

  // The start of a round fetches her from any page.
  await link(anna, 'Settings').click();
  await otto!.tournaments.startRound(id, 1);
  await link(anna, 'Standings').click();
  await confirm(anna, 'Withdraw');
  await button(anna, 'Come back for the next round').click();
  await heading(anna, 'You are checked in').waitFor();

  const organiser = await open(path, { storage: await signedInAs(otto!) });
  await button(organiser, 'Change').click();
  await organiser.getByLabel('Rounds').selectOption('2');
  await button(organiser, 'Save').click();
  await anna.getByText('Round 1 of 2').waitFor();
  await anna.getByText('Rounds: 2 rounds (before: 3 rounds)').waitFor();
  await button(anna, 'Agree').click();
  await heading(anna, 'You are checked in').waitFor();
  await button(organiser, 'Remove a player').click();
  await organiser.getByRole('combobox', { name: 'Player' }).selectOption({ label: 'Anna' });
  await confirm(organiser, 'Continue', 'Remove');
  await heading(anna, 'The organiser has removed you').waitFor();
  await confirm(organiser, 'Call it off');
  await anna.getByText('This tournament was cancelled').waitFor();
});

it('counts hands won with drawn partners, and goes on to a final', async () => {
  const [otto, ...players] = await Promise.all(
    ['Otto', 'Anna', 'Bert', 'Cleo', 'Dora'].map((name) => guest({}, name)),
  );
  const { id, link: path } = await otto!.tournaments.create({
    settings: {
      kind: 'kreuzgaigel',
      partners: 'redrawn',
      scoring: 'handsWon',
      format: { hands: 1 },
      rounds: 1,
      playOff: 2,
    },
  });
  for (const each of players) await each.tournaments.enter(id, { checkIn: true });
  await otto!.tournaments.startRound(id, 1);
  const tableId = await until(
    async () => (await otto!.tournaments.view(id)).currentRound!.tables[0]!.tableId,
  );
  const seats = await Promise.all(players.map((each) => each.follow(tableId)));
  await playUntil(seats, () => seats[0]!.view.phase === 'ended');

  const page = await open(path, { storage: await signedInAs(otto!) });
  await button(page, 'Start the play-off').waitFor();
  await page.getByRole('columnheader', { name: 'Hands won' }).waitFor();
  expect(await region(page, 'Standings').locator('td:last-child').allTextContents()).toEqual([
    '1',
    '1',
    '0',
    '0',
  ]);
  expect(
    await region(page, 'Tables')
      .getByText(/^\w+ & \w+$/)
      .count(),
  ).toBe(2);
  await link(page, 'Hands: Table 1').click();
  await page.getByText('by hands won').waitFor();
  await page.getByText('1 hand won').waitFor();
  await page.goBack();
  await button(page, 'Start the play-off').click();
  await link(page, 'Watch: Table 1').click();
  await page.getByText('Final · Table 1').waitFor();
});

it('shows a large field on a projector, page by page', async () => {
  const otto = await guest();
  const { id, link: path } = await otto.tournaments.create();
  const names = Array.from({ length: 40 }, (_, index) => `Player ${index + 10}`);
  await Promise.all(names.map(async (name) => (await guest({}, name)).tournaments.enter(id)));

  const page = await open('about:blank');
  await page.setViewportSize({ width: 800, height: 450 });
  await page.clock.install();
  await page.goto(`${path}/projector`);
  await page.getByRole('img', { name: 'QR code of the invite link' }).waitFor();
  await button(page, 'Page 1 of 2').waitFor();
  const first = await page.getByRole('listitem').allTextContents();
  await page.clock.fastForward(10_000);
  await button(page, 'Page 2 of 2').click();
  expect([...first, ...(await page.getByRole('listitem').allTextContents())]).toEqual(names);
  await expectAccessible(page);
});
