import type { Page } from 'playwright-core';
import { demoForSuite } from './rig/demo';
import { Caller } from '../support/api';
import { browserRig, expectAccessible } from './rig';

const suite = demoForSuite(10);
const { open } = browserRig(suite);

const ANSWERS = {
  Hands: '"endedAt"',
  Replay: '"events"',
  Openings: '"estimate"',
  Top: '(sim.)',
  Live: '"matches"',
  Guest: '"token"',
};

const tabsOf = (page: Page) => page.getByRole('list', { name: 'Select active operation' });
const editorOf = (page: Page) => page.getByRole('region', { name: 'Operation Editor' });

async function run(page: Page, example: string, answer: string) {
  await tabsOf(page).getByRole('button', { name: example }).click();
  await editorOf(page)
    .getByText(new RegExp(`(query|mutation|subscription)\\s${example}`))
    .waitFor();
  await page.getByRole('button', { name: 'Run operation' }).click();
  await page.getByRole('region', { name: 'Result Window' }).getByText(answer).first().waitFor();
}

it('runs every example, and completes a field from the schema', async () => {
  const page = await open('/graphiql');
  for (const [example, answer] of Object.entries(ANSWERS)) await run(page, example, answer);
  expect(await tabsOf(page).getByRole('listitem').count()).toBe(Object.keys(ANSWERS).length);
  await page.getByRole('button', { name: 'Copy response' }).click();
  await expectAccessible(page);

  // Completion works only if the editor's web worker runs.
  await page.getByRole('button', { name: 'New tab' }).click();
  await editorOf(page).click();
  await page.keyboard.type('{ ruleOpt');
  await page.getByRole('listbox').getByText('ruleOptions').waitFor();
});

it("acts as the app's player until told not to, and leads back to the app", async () => {
  const ann = await Caller.guest(suite.url, 'Änne');
  const { tableId } = await ann.must('createTable', {});
  const session = JSON.stringify({ token: ann.token, player: { id: ann.id, name: 'Änne' } });
  const page = await open('/graphiql', { theme: 'dark', storage: { 'gaigel.session': session } });
  await run(page, 'Mine', tableId);

  await page.getByRole('button', { name: /^Stop/ }).click();
  await page.getByLabel('Act as Änne').uncheck();
  await run(page, 'Mine', 'UNAUTHENTICATED');

  await page.getByRole('link', { name: 'Gaigel' }).click();
  await page.waitForURL('/');
});
