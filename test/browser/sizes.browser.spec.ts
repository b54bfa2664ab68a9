import type { Locator, Page } from 'playwright-core';
import { clientRig, playUntil as playByClients } from '../support/client-rig';
import { serverForSuite } from '../support/server';
import { button, ending, legalCards, ownCards, playUntil, signedInAs, startAgainstBots } from './player';
import { browserRig, expectAccessible, settle, type Visit } from './rig';
import { READING_MS, withTimersHeld } from './rig/timers';

// The pause lets a player meld or call before the next bot's card.
const suite = serverForSuite({ GAIGEL_BOT_PAUSE_MS: '100' });
const { open } = browserRig(suite);
const { client, guest, seat } = clientRig(suite);

async function playAHand(players: number, visit: Visit) {
  const page = await open('/', { ...visit, quickTricks: true });
  await startAgainstBots(page, players);
  await playUntil([page], ending);

  const replay = await ending(page).getByRole('link', { name: 'Replay' }).getAttribute('href');
  const hand = await client().archive.hand(replay!.split('/').at(-1)!, { wait: true });
  const { ranking } = hand.result;
  expect(hand.occupants.map(({ isBot }) => isBot)).toEqual([false, ...Array(players - 1).fill(true)]);
  const counts = await ending(page).locator('li strong').allTextContents();
  expect(counts).toEqual(ranking.map((side) => `${hand.points[side]} points`));
  const sheet = await ending(page).innerText();
  expect(sheet.startsWith('Won!')).toBe(ranking[0] === 0);
  expect(sheet).toContain('Deal verified on this device.');
  await expectAccessible(page);
}

// The hands are played side by side, since much of their time goes to waiting.
it('plays a hand by clicking at a table of each size', async () => {
  await Promise.all([
    playAHand(2, { size: 'desktop', theme: 'dark' }),
    playAHand(3, { size: 'desktop' }),
    playAHand(4, { size: 'phone', motion: true }),
    playAHand(6, { size: 'phone', theme: 'dark' }),
  ]);
});

describe('on a phone held sideways', () => {
  const WIDTHS = [844, 740, 640];

  /**
   * Returns the elements that reach out of the screen, or whose middle is covered by something that is not among
   * them.
   */
  function outOfSight(elements: Locator) {
    return elements.evaluateAll((all) =>
      all.flatMap((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const isInside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        const topmost = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        return isInside && all.some((each) => each.contains(topmost))
          ? []
          : [element.outerHTML.slice(0, 150)];
      }),
    );
  }

  /** Expects the elements to be in sight at each width, without scrolling. */
  async function expectInSight(page: Page, ...groups: Locator[]) {
    for (const group of groups) await group.first().waitFor();
    for (const width of WIDTHS) {
      await page.setViewportSize({ width, height: 360 });
      await settle(page);
      for (const group of groups) expect([width, await outOfSight(group)]).toEqual([width, []]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  }

  /** The page is that of the seat which plays last to the first trick, and it is that seat's turn. */
  async function lastToPlay(size: number) {
    for (;;) {
      const players = await Promise.all(
        Array.from({ length: size }, () => guest({}, 'Maultäschle vom Neckar')),
      );
      const tables = await seat(players, { winken: size > 3 });
      const [first] = tables;
      await playByClients(tables, () => {
        const { hand } = first.view;
        return hand?.result ?? hand?.trick.length === size - 1;
      });
      if (first.view.hand!.result || first.view.hand!.trick.length !== size - 1) continue;
      const storage = await signedInAs(players[first.view.awaitedSeat!]!);
      const page = await open(`/table/${first.id}`, { size: 'sideways', storage });
      return { page, tables, host: players[0]!, handId: first.view.hand!.id };
    }
  }

  it.each([2, 3, 4, 6])('shows all of a table of %i, with its sheet, dialog and replay', async (size) => {
    const { page, tables, host, handId } = await lastToPlay(size);
    const middle = page.getByRole('group', { name: 'Trick', exact: true });
    const played = middle.locator('.playing-card');
    // The name of the opening lies on the cards, and belongs to them.
    const trick = played.or(middle);
    const names = page.locator('[data-area] bdi');
    const score = page.getByRole('region', { name: 'Score', exact: true });
    const menu = button(page, 'This table');
    await legalCards(page).first().waitFor();
    await expectInSight(page, ownCards(page), trick, names, score, button(page, 'Aus!'), menu);
    expect((await ownCards(page).first().boundingBox())!.width).toBeGreaterThan(55);
    expect((await played.first().boundingBox())!.width).toBeGreaterThan(44);

    await menu.click();
    await button(page, 'Leave the table').click();
    await expectInSight(page, page.getByRole('dialog').getByRole('button'));
    await page.keyboard.press('Escape');

    await withTimersHeld(page, READING_MS, async () => {
      await playByClients(tables, () => tables[0].view.hand!.result);
      await expectInSight(page, ending(page), ending(page).getByRole('button'), menu);
    });

    await client().archive.hand(handId, { wait: true });
    // Six seats need the whole height, so they do not fit below the bar that leads back to a running match.
    if (size === 6) await host.tables.close(tables[0].id);
    await page.goto(`/replay/${handId}`);
    await page.getByRole('slider').fill('2');
    const controls = page
      .getByRole('group')
      .filter({ has: page.getByRole('slider') })
      .getByRole('button');
    await expectInSight(page, page.locator('[data-area] .playing-card'), trick, names, score, controls);
  });
});
