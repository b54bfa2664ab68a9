import { demoForSuite } from './rig/demo';
import { clientRig } from '../support/client-rig';
import { until } from '../support/until';
import { button } from './player';
import { browserRig, expectAccessible } from './rig';

const suite = demoForSuite(60);
const { open } = browserRig(suite);
const { client, guest } = clientRig(suite);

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

it('shows earlier lines of a long chat on request', async () => {
  const ann = await guest();
  const { tableId } = await ann.tables.create();
  for (let line = 1; line <= 51; line++) await ann.chat.post(tableId, `Line ${line}.`);
  const session = { token: ann.token, player: await ann.players.me(), renewedAt: Date.now() };
  const page = await open(`/table/${tableId}`, { storage: { 'gaigel.session': JSON.stringify(session) } });
  const chat = page.getByRole('log', { name: 'Chat' });
  await chat.getByText('Line 51.').waitFor();
  expect(await chat.locator('p').count()).toBe(50);
  await button(chat, 'Show earlier lines').click();
  await chat.getByText('Line 1.').waitFor();
  expect(await chat.getByRole('button').count()).toBe(0);
});
