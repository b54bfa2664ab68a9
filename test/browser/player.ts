import { setTimeout as sleep } from 'node:timers/promises';
import type { GaigelClient } from '@gaigel/client';
import type { Locator, Page } from 'playwright-core';
import { until } from '../support/until';
import { DOUBLE_TAP_MS } from './rig/timers';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });

/** Answers the question that is open. */
export const confirm = (page: Page, answer: string) => button(page.getByRole('dialog'), answer).click();

/** Returns the changed settings that the page lists, without their explanations. */
export async function changesOn(page: Page) {
  const list = page.getByRole('list', { name: 'These settings have changed' });
  await list.waitFor();
  return (await list.getByRole('listitem').allInnerTexts()).map((text) => text.split('\n')[0]);
}

export const ownCards = (page: Page) => page.getByRole('group', { name: 'Your cards' }).getByRole('button');

export const legalCards = (page: Page) => ownCards(page).and(page.locator('[aria-disabled=false]'));

export const namesOf = (cards: Locator) =>
  cards.getByRole('img').evaluateAll((images) => images.map((image) => image.ariaLabel!));

export const ending = (page: Page) => page.getByRole('region', { name: /^(Won!|Lost|Second place)$/ });

export const matchEnd = (page: Page) => page.getByRole('region', { name: /the match/i });

export const tableIdOf = (page: Page) => new URL(page.url()).pathname.split('/').at(-1)!;

/** The table does not wait, so what was there a moment ago may be gone. */
export async function clickIfThere(target: Locator) {
  if (!(await target.first().isVisible())) return false;
  await target
    .first()
    .click({ timeout: 2000 })
    .catch((error) => {
      if (error.name !== 'TimeoutError') throw error;
    });
  return true;
}

async function hasAus(page: Page) {
  const [own] = await page
    .getByRole('region', { name: 'Score', exact: true })
    .locator('strong')
    .allTextContents();
  return parseInt(own ?? '0') >= 101 && (await button(page, 'Aus!').isEnabled());
}

/** Does the one thing that a careful player would click now, if there is one. */
export async function takeTurn(page: Page) {
  const opening = page.getByRole('region', { name: 'How do you open?' }).getByRole('button');
  const [call, other] = [button(page, 'Call Aus'), button(page, /^(Cut|Meld .*|Rob)$/)];
  const asked = call.or(opening).or(other);
  if (await asked.first().isVisible())
    return (await clickIfThere(call)) || (await clickIfThere(opening)) || clickIfThere(other);
  if (await hasAus(page)) return clickIfThere(button(page, 'Aus!'));
  if (!(await clickIfThere(legalCards(page)))) return false;
  // The app would take an earlier card for the second half of a double tap.
  await sleep(DOUBLE_TAP_MS);
  return true;
}

/** Each of the pages plays until all of them show what is waited for. */
export async function playUntil(pages: Page[], shown: (page: Page) => Locator) {
  let waiting = pages;
  while (waiting.length > 0) {
    // The timeout applies to one click, not to a whole hand.
    await until(async () => {
      const isShown = await Promise.all(pages.map((page) => shown(page).first().isVisible()));
      waiting = pages.filter((_, index) => !isShown[index]);
      return waiting.length === 0 || (await Promise.all(waiting.map(takeTurn))).includes(true);
    });
  }
}

export async function startAgainstBots(page: Page, players: number) {
  await page.getByRole('radio', { name: String(players), exact: true }).check();
  await button(page, 'Play against bots').click();
  await page.getByRole('region', { name: 'Table', exact: true }).waitFor();
}

/** Returns what a browser must have stored to be this player. */
export async function signedInAs(client: GaigelClient & { token: string }) {
  const session = { token: client.token, player: await client.players.me(), renewedAt: Date.now() };
  return { 'gaigel.session': JSON.stringify(session) };
}
