import type { Locator, Page } from 'playwright-core';
import { clientRig } from '../support/client-rig';
import { serverForSuite } from '../support/server';
import { button, namesOf, ownCards, tableIdOf } from './player';
import { browserRig, expectAccessible, press } from './rig';
import { withTimersHeld } from './rig/timers';

// These are the app's.
const REPLY_MS = 900;
const SLOW_PACE_MS = 6000;

const suite = serverForSuite();
const { open } = browserRig(suite);
const { client } = clientRig(suite);

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const says = (page: Page, words: string) => page.getByRole('status').filter({ hasText: words }).waitFor();
const trick = (page: Page) => page.getByRole('group', { name: 'Trick', exact: true });
const card = (page: Page, name: string) => button(page.getByRole('group', { name: 'Your cards' }), name);

/** Runs the timers of this length that `work` starts, and no later ones, provided that those are held too. */
async function tick(page: Page, ms: number, work: () => Promise<unknown>) {
  await withTimersHeld(page, ms, work);
  // Timers fire in order, so this one comes after those that were released.
  await page.evaluate(() => new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve))));
}

describe('the lessons', () => {
  /** Each exercise has words of its task, the taps that solve it, and words of its praise. */
  const WALK: [string, string[], string][] = [
    ['beats the Blatt-König', ['Blatt-Zehner'], '14 points are yours'],
    ['Add the most points', ['Schellen-Zehner'], '24 points for your side'],
    ['makes Herz trumps', ['Herz-Unter'], 'Even a small trump'],
    ['Now Eichel is trumps', ['Eichel-Zehner'], 'The highest trump'],
    ['Open “Höher hat”', ['Blatt-Zehner'], 'must guess your suit'],
    ['you choose how to open', ['Eichel-Ass', 'Ge-Elfen'], 'always yours'],
    ['opens “Zweite Alte”', ['Schellen-Ass'], 'in the pack twice'],
    ['worth 20 points', ['Meld Blatt'], 'you have 31 points'],
    ['worth 40', ['Eichel-Ass', 'Meld Herz'], 'at any moment'],
    ['Rob the Schellen-Ass', ['Rob'], 'the highest'],
    ['Score 40 points', ['Rob', 'Meld Eichel'], 'completes the pair'],
    ['you must follow suit', ['Eichel-Ass'], 'the only card'],
    ['you must trump', ['Herz-Siebener'], 'neither the suit nor a trump'],
    ['You had 79 points', ['Eichel-Unter'], '79 + 20 = 99'],
    ['You have 86 points', ['Schellen-Ass', 'Aus!', 'Call Aus'], '86 + 15 = 101'],
    ['has 105 points', ['Übergaigelt!', 'Challenge'], 'You win double'],
    ['do what your partner', ['Schellen-König'], 'held the Schellen-Ass'],
    ['ask for the suit', ['Winken', 'Lead Blatt', 'Blatt-Ass'], 'Signal sparingly'],
  ];

  /** Returns what is wrong with the layout: a card that is too small, covered or off the screen. */
  function faultsOfLayout(page: Page) {
    return ownCards(page)
      .or(trick(page).locator('.playing-card'))
      .evaluateAll((cards) => {
        const panel = document.querySelector('[aria-labelledby=lesson-title]')!.getBoundingClientRect();
        const boxes = cards.map((each) => each.getBoundingClientRect());
        return [
          ...boxes.filter(({ top, bottom, width }) => top < 0 || bottom > panel.top || width < 38),
          ...(Math.floor(panel.bottom) > innerHeight ? [panel] : []),
        ].map((box) => JSON.stringify(box));
      });
  }

  it('lead a newcomer on a small phone from the first page to a game against a beginner', async () => {
    const page = await open('/', { size: 'phone' });
    await page.setViewportSize({ width: 360, height: 640 });
    await link(page, 'Learn it in ten minutes').tap();
    await link(page, 'Start').waitFor();
    await expectAccessible(page);
    await press(link(page, 'Start'));

    for (const [index, [task, taps, praise]] of WALK.entries()) {
      await says(page, task);
      await page.getByText(`Step ${index + 1} of ${WALK.length}`).waitFor();
      for (const name of taps)
        await press(page.getByRole('button', { name: new RegExp(`^${name}( Face|$)`) }));
      await says(page, praise);
      await says(page, 'Right!');
      await page.evaluate(() => new Promise(requestAnimationFrame));
      expect([task, await faultsOfLayout(page)]).toEqual([task, []]);
      if (index === 10) {
        await page.goto('/learn');
        await press(link(page, 'Go on: The empty talon'));
      } else await press(link(page, 'Next'));
    }

    await page.getByText('You know all that you need').waitFor();
    expect(await page.getByRole('img', { name: 'done' }).count()).toBe(8);
    await press(button(page, 'Play against a beginner bot'));
    await page.waitForURL(/\/table\//);
    const token = await page.evaluate(() => JSON.parse(localStorage['gaigel.session']).token);
    const { view } = await client({ token }).follow(tableIdOf(page));
    expect(view.seats.map(({ occupant }) => occupant!.botLevel)).toEqual([null, 'beginner']);
  });

  it('refuse a barred card, play a wrong try out card by card, and offer another try or the solution', async () => {
    const page = await open('/rules#opening', { size: 'phone', motion: true, theme: 'dark' });
    await link(page, 'Try it: The first trick').tap();
    await says(page, 'Open “Höher hat”');
    await card(page, 'Herz-König').tap({ force: true });
    await page.getByRole('alert').getByText('You may open with a trump only if').waitFor();

    await withTimersHeld(page, REPLY_MS, async () => {
      await card(page, 'Blatt-Unter').tap();
      await trick(page).getByText('face down').waitFor();
      expect(await namesOf(trick(page))).toEqual(['Blatt-Unter']);
      expect(await button(page, 'Try again').count()).toBe(0);
    });
    await says(page, 'The Blatt-König ranks above your Blatt-Unter.');
    expect(await namesOf(trick(page))).toEqual(['Blatt-Unter', 'Blatt-König']);
    await expectAccessible(page);

    await button(page, 'Try again').tap();
    await card(page, 'Blatt-Siebener').tap();
    await button(page, 'Show me').tap();
    await says(page, 'must guess your suit');
    expect(await namesOf(trick(page))).toEqual(['Blatt-Zehner', 'Blatt-König']);
    expect(await page.getByText('Right!').count()).toBe(0);
  });

  it('hide the points that are to be counted, and speak German with French suits', async () => {
    const storage = { 'gaigel.preferences': '{"pack":"french"}' };
    const page = await open('/learn/aus/2', { size: 'phone', language: 'de', storage });
    const score = page.getByRole('region', { name: 'Spielstand' });
    await press(button(page, 'Karo-Ass'));
    await says(page, 'Vor diesem Stich hattest du 86.');
    expect(await score.innerText()).not.toContain('101');
    await expectAccessible(page);
    await press(button(page, 'Pik-Ass'));
    await says(page, 'Du hast mit 101 weitergespielt');
    expect(await score.innerText()).toContain('101');

    // On so short a screen the table is taller than the page, and its trick must still be drawn.
    await page.setViewportSize({ width: 360, height: 500 });
    const led = page.getByRole('group', { name: 'Stich', exact: true }).getByRole('img');
    expect((await led.boundingBox())!.width).toBeGreaterThan(38);

    await page.goto('/learn/aus/9');
    await page.waitForURL('/learn');
  });
});

describe('the counting trainer', () => {
  const VALUES: Record<string, number> = { Ass: 11, Zehner: 10, König: 4, Ober: 3, Unter: 2, Siebener: 0 };
  const worthOf = async (cards: Locator) =>
    (await namesOf(cards)).reduce((sum, name) => sum + VALUES[name.split('-')[1]!]!, 0);
  const asked = (page: Page) => page.getByRole('group', { name: 'Cards' });
  const verdict = (page: Page, words: string) => page.getByRole('heading', { name: words }).waitFor();

  /** The app draws each hand's seed by chance, which this fixes. */
  async function openTrainer() {
    const page = await open('about:blank', { size: 'phone' });
    await page.addInitScript((drawn) => void (Math.random = () => ++drawn / 1000), 0);
    await page.goto('/counting');
    return page;
  }

  async function choose(page: Page, ...choices: string[]) {
    for (const name of choices) await page.getByRole('radio', { name, exact: true }).press('Space');
  }

  async function answer(page: Page, text: string | number) {
    await page.getByRole('textbox').fill(String(text));
    await page.keyboard.press('Enter');
  }

  /** Counts what the table shows for the player's side, as a player would. */
  async function scoredNow(page: Page) {
    const status = (await page
      .getByRole('region', { name: 'Counting trainer' })
      .getByRole('status')
      .textContent())!;
    if (!status.startsWith('Your side')) return 0;
    return status.includes('melds') ? Number(/\d+/.exec(status)![0]) : worthOf(trick(page));
  }

  it('asks for cards and tricks, takes careless input, and keeps the best run', async () => {
    const page = await openTrainer();
    await expectAccessible(page);
    expect(await page.getByRole('radio', { name: 'No timer' }).isChecked()).toBe(true);
    await button(page, 'Start').tap();
    expect(await page.getByRole('textbox').getAttribute('inputmode')).toBe('numeric');
    await answer(page, ' ');
    await page.getByRole('alert').getByText('Type a whole number').waitFor();
    await expectAccessible(page);
    for (let number = 1; number <= 10; number++) {
      await page.getByText(`${number} of 10`).waitFor();
      const wide = String(await worthOf(asked(page))).replace(
        /\d/g,
        (digit) => '０１２３４５６７８９'[+digit]!,
      );
      await answer(page, number === 8 ? 5 : ` ${wide} `);
      if (number === 8) await says(page, 'Not 5.');
    }
    await verdict(page, '9 of 10 right');
    await page.getByText('Right in a row: 2. Your best: 7.').waitFor();

    await page.reload();
    await page.getByText('7 right in a row').waitFor();
    await choose(page, 'Tricks', '4');
    await press(button(page, 'Start'));
    await asked(page).waitFor();
    const sums: string[] = [];
    while (await asked(page).isVisible()) {
      expect(await namesOf(asked(page))).toHaveLength(4);
      sums.push(String(await worthOf(asked(page))));
      await answer(page, sums.at(-1)!);
    }
    await verdict(page, `${sums.length} of ${sums.length} right`);
    expect(await page.locator('td:nth-child(2)').allInnerTexts()).toEqual(sums);
    await expectAccessible(page);
  });

  it('asks for the total of a hand, shows it trick by trick, and judges the moment for Aus', async () => {
    const page = await openTrainer();
    const next = button(page, 'Next');
    await choose(page, 'Hand', '4');
    await button(page, 'Start').tap();
    await next.waitFor();
    await expectAccessible(page);
    const totals = [0];
    while (await next.isVisible()) {
      totals.push(totals.at(-1)! + (await scoredNow(page)));
      await next.press('Enter');
    }
    await answer(page, totals.at(-1)!);
    await verdict(page, `Right! Your side has ${totals.at(-1)} points.`);
    const column = await page.locator('td:nth-child(3)').allInnerTexts();
    expect(column).toHaveLength(totals.length - 1);
    expect(column).toEqual(column.map((text, index) => text && String(totals[index + 1])));

    async function countTo(goal: number) {
      await next.waitFor();
      let total = await scoredNow(page);
      for (; total < goal; total += await scoredNow(page)) await next.press('Enter');
      return total;
    }
    await press(button(page, 'Change level'));
    await choose(page, 'Aus');
    await press(button(page, 'Start'));
    const inTime = await countTo(101);
    await press(button(page, 'Aus!'));
    await verdict(page, `Right! Your side has ${inTime} points.`);

    await press(button(page, 'Another round'));
    const late = await countTo(101);
    await next.press('Enter');
    await verdict(page, `Too late: your side had ${late}`);

    await press(button(page, 'Another round'));
    await next.waitFor();
    while (await button(page, 'Aus!').isDisabled()) await next.press('Enter');
    await press(button(page, 'Aus!'));
    await verdict(page, 'Too early');
    await page.getByText('Right in a row: 0. Your best: 1.').waitFor();
  });

  it('keeps its pace, and stands still while it is paused', async () => {
    const page = await openTrainer();
    const table = () => page.locator('main').textContent();
    await choose(page, 'Hand', 'Slow');
    await withTimersHeld(page, SLOW_PACE_MS, async () => {
      let before: string | null = null;
      await tick(page, SLOW_PACE_MS, async () => {
        await press(button(page, 'Start'));
        await button(page, 'Pause').waitFor();
        before = await table();
      });
      await page.waitForFunction((text) => document.querySelector('main')!.textContent !== text, before);

      await press(button(page, 'Pause'));
      await tick(page, SLOW_PACE_MS, async () => {
        await press(button(page, 'Next'));
        before = await table();
      });
      expect(await table()).toBe(before);

      await press(button(page, 'Stop'));
      await choose(page, 'Cards');
      await tick(page, SLOW_PACE_MS, async () => {
        await press(button(page, 'Start'));
        await asked(page).getByRole('img').waitFor();
      });
      await page.getByText('The cards are turned over.').waitFor();
      expect(await namesOf(asked(page))).toEqual([]);
    });
  });
});
