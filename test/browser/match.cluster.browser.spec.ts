import type { Page } from 'playwright-core';
import { clientRig } from '../support/client-rig';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { button, ending, legalCards, matchEnd, namesOf, ownCards, playUntil, tableIdOf } from './player';
import { browserRig, expectAccessible } from './rig';

const suite = serverForSuite();
const { open, faults } = browserRig(suite);
const { client } = clientRig(suite);

const MARKUP = '<img src=x onerror=alert(1)>';

const tokenOf = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage['gaigel.session']).token as string);

it('plays a match between two browsers, through a reload and a restart of the server', async () => {
  const host = await open('/', { quickTricks: true });
  await host.getByRole('radio', { name: '2', exact: true }).check();
  await button(host, 'Invite friends').click();
  const link = await host.getByRole('textbox', { name: 'Invite link' }).inputValue();
  const api = client({ token: await tokenOf(host) });
  const tableId = tableIdOf(host);
  await api.tables.changeSettings(tableId, { rules: { players: 2 }, format: { deckel: 1 } });

  const friend = await open(link, { size: 'phone', quickTricks: true });
  const both = [host, friend];
  await friend.getByRole('textbox', { name: 'Your name' }).fill('<b>Jörg</b>');
  await button(friend, 'Sit down').click();
  await friend.getByRole('textbox', { name: 'Message' }).fill(MARKUP);
  await button(friend, 'Send').click();
  await host.getByText(MARKUP).waitFor();
  await button(host, 'Start the match').click();
  await host.getByRole('group', { name: '<b>Jörg</b>' }).waitFor();
  await playUntil(both, (page) => page.getByText(/^(Taken by|Last trick)/));

  const held = await namesOf(ownCards(friend));
  await friend.reload();
  await ownCards(friend).first().waitFor();
  expect(await namesOf(ownCards(friend))).toEqual(held);

  faults.allowConnectionErrors();
  await suite.server.stop('SIGKILL');
  await Promise.all(both.map((page) => page.getByText('No connection. Reconnecting …').waitFor()));
  await expectAccessible(friend);
  await suite.server.start();
  await Promise.all(both.map((page) => page.getByText('No connection').waitFor({ state: 'detached' })));
  await until(async () => (await legalCards(host).count()) + (await legalCards(friend).count()) > 0);
  expect(await namesOf(ownCards(friend))).toEqual(held);

  await playUntil(both, ending);
  for (const page of both) {
    expect(await ending(page).innerText()).toContain('Deal verified on this device.');
    await button(page, 'Continue').click();
  }
  const { result, hand } = await api.tables.view(tableId);
  expect(result!.outcome).toBe('decided');
  expect(await matchEnd(both[result!.ranking[0]!]!).innerText()).toContain('You have won the match!');
  expect(await matchEnd(both[result!.ranking[1]!]!).innerText()).toContain('The match goes to');
  await host.getByRole('region', { name: 'Score sheet' }).locator(`[href="/replay/${hand!.id}"]`).waitFor();

  await button(host, 'Rematch').click();
  await button(friend, 'Accept the rematch').click();
  await host
    .getByRole('region', { name: 'Your cut' })
    .or(ownCards(host).first())
    .or(host.getByText(/cuts$/))
    .first()
    .waitFor();
  await until(() => both.every((page) => tableIdOf(page) !== tableId));
  expect(tableIdOf(friend)).toBe(tableIdOf(host));
});
