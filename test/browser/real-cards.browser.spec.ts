import type { TournamentSettingsInput } from '@gaigel/client';
import type { Page } from 'playwright-core';
import { clientRig } from '../support/client-rig';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { button, signedInAs } from './player';
import { browserRig, expectAccessible, press, typeKeys } from './rig';

const suite = serverForSuite();
const { open } = browserRig(suite);
const { guest } = clientRig(suite);

const NAMES = ['Anna', 'Bert', 'Cleo', 'Dora', 'Emil', 'Fritz', 'Gerda', 'Hans', 'Ida', 'Jörg', 'Karl'];
const PAIRS = { kind: 'kreuzgaigel', scoring: 'handsWon', format: { hands: 10 } } as const;

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const row = (page: Page, table: number) => page.getByRole('group', { name: `Table ${table}`, exact: true });
const focused = (page: Page, table: number) => row(page, table).locator(':focus').waitFor();

async function confirm(page: Page, opener: string, action = opener) {
  await button(page, opener).click();
  await button(page.getByRole('dialog').last(), action).click();
}

async function withholdAnswer(page: Page, field: string) {
  await page.routeWebSocket(/graphql/, (socket) => {
    const withheld = new Set<string>();
    socket.connectToServer().onMessage((message) => {
      const { id, payload } = JSON.parse(String(message));
      if (payload?.data?.[field]) withheld.add(id);
      if (!withheld.has(id)) socket.send(message);
    });
  });
}

async function evening(players: number, settings: TournamentSettingsInput) {
  const otto = await guest({}, 'Otto');
  const { tournaments } = otto;
  const { id } = await tournaments.create({ settings: { cards: 'real', access: 'invitation', ...settings } });
  if (players > 0) await tournaments.enterByName(id, NAMES.slice(0, players));
  const path = `/tournament/${id}`;
  const asOrganiser = async (address = path) => open(address, { storage: await signedInAs(otto) });
  return { id, path, tournaments, asOrganiser };
}

it('enters pairs from a message, and lets the organiser overrule and correct what it understood', async () => {
  const { id, tournaments, asOrganiser } = await evening(0, PAIRS);
  const entries = async () =>
    (await tournaments.view(id)).standings.map(({ players }) => players.map(({ name }) => name).join(' & '));
  const page = await asOrganiser();
  const list = page.getByRole('textbox', { name: 'Names' });
  await list.fill(`Heute:\n1. Emil\n2. Anna, Bert\n3. Cleo und <b>Dora\n4. ${'x'.repeat(41)}`);
  await page.getByRole('checkbox', { name: 'Bert Anna' }).waitFor();
  await page.getByRole('radio', { name: 'A person each' }).check();
  expect(await button(page, 'Enter 6 names').isDisabled()).toBe(true);
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'longer than 40 characters' }).click();
  await button(page, 'Enter 5 names').click();
  await page
    .getByText('One pair gets a bye, which is worth the average of the round. With 3 more players')
    .waitFor();
  expect(await entries()).toEqual(['Anna & Bert', 'Cleo & <b>Dora', 'Emil']);

  await list.fill('emil\nFritz');
  await page.getByRole('checkbox', { name: 'entered already', checked: false }).waitFor();
  await page.getByLabel('Partner', { exact: true }).selectOption({ label: 'Emil' });
  await button(page, 'Enter 1 name').click();
  await page.getByText('6 players will be drawn.').waitFor();

  async function edit(name: string) {
    await button(page, 'Edit a player').click();
    await page.getByRole('combobox', { name: 'Player' }).selectOption({ label: name });
  }
  await edit('<b>Dora');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Dora');
  await button(page, 'Save the name').click();
  await edit('Bert');
  await confirm(page, 'Erase the name');
  await edit('Fritz');
  await confirm(page, 'Remove');
  await page.getByText('5 players will be drawn.').waitFor();
  await page.getByRole('region', { name: 'Players' }).getByText('Anonymous').waitFor();
  expect(await entries()).toEqual(['Anna & ', 'Cleo & Dora', 'Emil']);
});

it('takes a result from a table’s phone, for the organiser to confirm with one key', async () => {
  const { id, path, tournaments, asOrganiser } = await evening(11, { ...PAIRS, partners: 'redrawn' });
  const organiser = await asOrganiser();
  await organiser
    .getByText(/3 tables\. At one of them, two play.*One player gets a bye.*With 1 more player/)
    .waitFor();
  await confirm(organiser, 'Start round 1');
  await link(organiser, 'Print seating and slips').click();
  const code = (await organiser.getByRole('article', { name: 'Table 1' }).locator('code').textContent())!;
  await expectAccessible(organiser);
  await organiser.goBack();
  await focused(organiser, 1);

  const phone = await open(`${path}/print?sheets=tables,slips,claims`, { size: 'phone' });
  await phone.getByRole('heading', { name: 'Seating by table' }).waitFor();
  expect(await phone.getByRole('checkbox').count()).toBe(3);
  expect(await phone.locator('code').count()).toBe(0);
  await link(phone, 'To the tournament’s page').click();
  await link(phone, 'Send your table’s result').click();
  await phone.getByLabel('Code on the slip').fill('abcd');
  await button(phone, 'Continue').click();
  await phone.getByText('This code is wrong').waitFor();
  await phone.getByLabel('Code on the slip').fill(code);
  await button(phone, 'Continue').click();
  await phone.getByRole('heading', { name: 'Round 1 · Table 1' }).waitFor();
  await phone.getByRole('textbox').first().fill('6');
  await phone.getByRole('textbox').last().fill('2');
  await button(phone, 'Send the result').click();
  await phone.getByText('That adds up to 8, but 10 hands give 10.').waitFor();
  await expectAccessible(phone);
  await button(phone, 'The table stopped early').click();
  await phone.getByText('Sent: 6 : 2.').waitFor();

  await row(organiser, 1).getByText('The table has sent 6 : 2. It stopped early.').waitFor();
  await organiser.keyboard.press('Enter');
  await phone.getByText('The organiser has entered this result.').waitFor();
  await typeKeys(organiser, '3\t4\n7\n');
  await row(organiser, 2).getByText('That adds up to 7').waitFor();
  await organiser.getByText('Missing: table 2.').waitFor();
  await press(button(row(organiser, 2), 'The table stopped early'));
  await organiser.getByText('All results are in.').waitFor();
  const [tables] = await tournaments.tables(id);
  expect(tables!.map(({ sides }) => sides.map(({ score }) => score).join(':'))).toEqual([
    '6:2',
    '3:4',
    '7:3',
  ]);

  await button(organiser, 'End it now').click();
  await button(organiser, 'End the tournament').click();
  await organiser.getByRole('list', { name: 'Winners' }).waitFor();
  await row(organiser, 3).getByRole('textbox').first().focus();
  await typeKeys(organiser, '10\n');
  await organiser.getByRole('list', { name: 'Winners' }).getByText('Place 1 · 10 hands won*').waitFor();
});

it('lets a player claim their entry, see their table and give the entry back', async () => {
  const { id, path, tournaments, asOrganiser } = await evening(6, {});
  const organiser = await asOrganiser();
  await link(organiser, 'Print claim codes').click();
  const codeOf = async (name: string) =>
    (await organiser.getByRole('listitem').filter({ hasText: name }).locator('code').textContent())!;

  const phone = await open(`${path}?claim=${await codeOf('Dora')}`, { size: 'phone' });
  await button(phone, 'This is my entry').click();
  await phone.getByText('You are listed as Dora').waitFor();
  await phone.waitForURL((url) => url.search === '');
  await confirm(phone, 'This is not me');
  await phone.getByText('Claim your entry').click();
  await phone.getByLabel('Your code').fill((await codeOf('Cleo')).toLowerCase());
  await button(phone, 'This is my entry').click();
  await phone.getByText('You are listed as Cleo').waitFor();

  await tournaments.startRound(id, 1);
  const cleo = (await tournaments.view(id)).standings.find(({ players }) => players[0]!.name === 'Cleo')!;
  await phone.getByRole('heading', { name: `You play at table ${cleo.results[0]!.tableNumber}` }).waitFor();
  await expectAccessible(phone);
});

it('plays a deciding hand for the last place in a play-off, and then the final', async () => {
  const { id, path, tournaments, asOrganiser } = await evening(8, { ...PAIRS, rounds: 1, playOff: 2 });
  await tournaments.startRound(id, 1);
  const page = await asOrganiser('about:blank');
  // The new round may come before the answer to the request, so the page must not wait for that answer.
  await withholdAnswer(page, 'settleTies');
  await page.goto(path);
  await focused(page, 1);
  await typeKeys(page, '9\n5\n');
  await page.getByText('The lot decides, unless you settle the tie first.').waitFor();
  const leader = (await row(page, 1).locator('bdi').first().textContent())!;
  await confirm(page, 'Settle ties', 'Start the deciding hand');
  await page.getByText('Who won the hand?').waitFor();
  await focused(page, 1);
  const challenger = (await row(page, 1).locator('bdi').last().textContent())!;
  await typeKeys(page, '\t\n');

  await confirm(page, 'Start the play-off');
  await page.getByRole('heading', { name: 'Results: Final' }).waitFor();
  await row(page, 1).getByLabel(leader).fill('5');
  await row(page, 1).getByLabel(challenger).fill('5');
  await page.keyboard.press('Enter');
  await page.getByText('This match needs a winner.').waitFor();
  await row(page, 1).getByLabel(challenger).fill('6');
  await page.keyboard.press('Enter');
  await confirm(page, 'End the tournament');
  await page.getByRole('list', { name: 'Winners' }).waitFor();
  const podium = await page.getByRole('list', { name: 'Winners' }).locator('bdi').allTextContents();
  expect(podium.slice(0, 2)).toEqual([challenger, leader]);
  await page.getByRole('columnheader', { name: 'Final', exact: true }).waitFor();
  await expectAccessible(page);
});

it('drops the question whether to start a round once it has been started elsewhere', async () => {
  const { id, tournaments, asOrganiser } = await evening(4, PAIRS);
  const page = await asOrganiser();
  await button(page, 'Start round 1').click();
  await page.getByRole('dialog').waitFor();
  await tournaments.startRound(id, 1);
  await focused(page, 1);
  await typeKeys(page, '6\n');

  await button(page, 'Start round 2').waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
});

it('shows the seating and the round’s timer on the wall, in turns with the standings', async () => {
  const { id, path, tournaments, asOrganiser } = await evening(7, {});
  await tournaments.startRound(id, 1);
  const organiser = await asOrganiser();
  await button(organiser, 'Timer').click();
  await organiser.getByLabel('Minutes').fill('45');
  await button(organiser, 'Start the timer').click();
  await organiser.getByRole('timer').waitFor();
  await tournaments.recordResult(id, { round: 1, tableNumber: 1, scores: [50, 30, 10] });

  const wall = await asOrganiser('about:blank');
  const endsAt = Date.parse((await tournaments.view(id)).timerEndsAt!);
  await wall.clock.install({ time: endsAt - 3600_000 });
  await wall.goto(`${path}/projector`);
  await wall.getByRole('timer').waitFor();
  await expectAccessible(wall);
  expect(await wall.getByRole('img', { name: 'invite link' }).count()).toBe(0);
  await wall.clock.setFixedTime(endsAt - 44 * 60_000);
  await wall.getByRole('timer').getByText('44:00').waitFor();
  const [seats, standings] = ['Your table', 'Standings'].map((name) => wall.getByRole('region', { name }));
  const turnTo = (list: typeof seats) =>
    until(async () => (await list!.isVisible()) || wall.clock.fastForward(10_000).then(() => false));
  await turnTo(standings);
  await standings!.getByText('Entered results.').waitFor();
  await turnTo(seats);
  await seats!.getByRole('listitem').filter({ hasText: 'Bye' }).waitFor();
  await wall.clock.setFixedTime(endsAt + 1000);
  await wall.getByText('Time is up').waitFor();

  await confirm(organiser, 'Timer', 'Clear the timer');
  await wall.getByRole('timer').waitFor({ state: 'detached' });
});
