import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { demoForSuite } from './rig/demo';
import { clientRig } from '../support/client-rig';
import { until } from '../support/until';
import { button, ending, namesOf, ownCards, playUntil, tableIdOf } from './player';
import { browserRig, expectAccessible } from './rig';

const suite = demoForSuite(40);
const { open } = browserRig(suite);
const { client } = clientRig(suite);

const indexOn = async (page: Page) => Number(await page.getByRole('slider').inputValue());
const pointsOn = async (page: Page) =>
  (await page.getByRole('region', { name: 'Score' }).locator('strong').allTextContents()).map((text) =>
    parseInt(text),
  );
const facesAt = (page: Page) =>
  page
    .getByRole('region', { name: 'Table' })
    .locator('[data-area]')
    .evaluateAll((seats) => seats.map((seat) => seat.querySelectorAll('.playing-card[role=img]').length));

async function handOfFour() {
  const { archive } = client();
  const { id } = (await archive.hands({ filter: { players: 4, reason: 'aus' } })).nodes[0]!;
  return { hand: await archive.replay(id), states: await archive.states(id) };
}

it('steps, scrubs and plays through a hand, with its running points', async () => {
  const { hand, states } = await handOfFour();
  const page = await open(`/replay/${hand.id}`);
  await button(page, 'One step on').click();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  expect(await indexOn(page)).toBe(2);

  await page.getByRole('slider').fill('20');
  expect(await pointsOn(page)).toEqual(states[20]!.points);
  expect(await facesAt(page)).toEqual(states[20]!.cardCounts);
  await expectAccessible(page);

  await button(page, 'Play').click();
  await until(async () => (await indexOn(page)) >= 22);
  await page.keyboard.press('End');
  expect(await pointsOn(page)).toEqual(hand.points);
  await page.getByText('Aus, with 101 or more.').waitFor();
  await button(page, 'Play').waitFor();

  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(JSON.parse(await readFile(await file.path(), 'utf8'))).toEqual(hand.record);
});

it("links to a step in one seat's view", async () => {
  const { hand, states } = await handOfFour();
  const index = states.findIndex(({ pastTricks }) => pastTricks.length === 2);
  const { step, cardCounts, points } = states[index]!;
  const page = await open(`/replay/${hand.id}`);
  await page.getByRole('slider').fill(String(index));
  await page.getByRole('combobox', { name: 'Cards' }).selectOption('2');
  await page.waitForURL(new RegExp(`seat=2&step=${step}$`));

  const phone = await open(page.url(), { size: 'phone', theme: 'dark' });
  await phone.getByRole('slider').waitFor();
  expect(await facesAt(phone)).toEqual([0, 0, cardCounts[2], 0]);
  expect(await pointsOn(phone)).toEqual(points);
  await expectAccessible(phone);
});

it('says so when there is no such hand or table, and ignores a nonsense step or seat', async () => {
  const { hand } = await handOfFour();
  const page = await open(`/replay/${hand.id}?step=x&seat=9`);
  expect(await indexOn(page)).toBe(0);
  expect(await facesAt(page)).toEqual([5, 5, 5, 5]);

  await page.goto('/table/nowhere');
  await page.getByText('This table is closed, or it needs an invite link.').waitFor();
  await page.goto('/replay/nowhere');
  await page.getByText('There is no such thing, or it is private.').waitFor();
  await expectAccessible(page);
});

it('leads from a decision to the explorer, with its situation, and from an example back to that step', async () => {
  const { archive, explorer } = client();
  const { id, rules } = (await archive.hands({ filter: { players: 4, opening: 'geElfen' } })).nodes[0]!;
  const { by, trumpsHeld, acesHeld } = (await explorer.decisions(id)).find(({ kind }) => kind === 'opening')!;
  const page = await open(`/replay/${id}`, { size: 'phone' });
  await page.getByRole('link', { name: 'Which opening?' }).click();
  const card = page.getByRole('region', { name: by === 'people' ? 'People' : 'Bots' });
  await card.getByRole('link', { name: 'Ge-Elfen · Ass, example 1' }).waitFor();
  const chosen = ['Trumps in hand', 'Aces in hand', 'Table size', 'Rules'].map((name) =>
    page.getByRole('combobox', { name, exact: true }).inputValue(),
  );
  expect(await Promise.all(chosen)).toEqual([trumpsHeld, acesHeld, 4, rules.preset].map(String));
  await page.getByText('This is what happened, not what is best.').waitFor();

  await button(page, 'Reset filters').click();
  const { occasions, byCard } = (await explorer.report({ kind: 'opening' }))[by];
  await card.getByText(`${occasions} decisions`, { exact: true }).waitFor();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const [file] = await Promise.all([page.waitForEvent('download'), card.getByRole('button').click()]);
  const [header, ...rows] = (await readFile(await file.path(), 'utf8'))
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const columns = ['choice', 'card', 'chosen', 'winRate'].map((name) => header!.indexOf(name));
  expect(rows.map((row) => columns.map((column) => row[column]))).toEqual(
    byCard.map(({ choice, card, share, winRate }) => [choice, card, share.total, winRate.value].map(String)),
  );

  const { handId, seat, step } = byCard.find(({ choice }) => choice === 'geElfen')!.examples[0]!;
  await card.getByRole('link', { name: 'Ge-Elfen · Ass, example 1' }).click();
  await page.waitForURL(`**/replay/${handId}?seat=${seat}&step=${step}`);
  await page.locator('[aria-current=step] + a', { hasText: 'Which opening?' }).waitFor();

  await page.goto('/explorer?decision=cut&trumpsHeld=2&players=9');
  await page.getByRole('link', { name: 'Cut, example 1' }).first().waitFor();
  expect(await page.getByLabel('Trumps in hand').count()).toBe(0);
});

it('plays on from a replay, takes a hint, tries again and goes back', async () => {
  const { archive } = client();
  const { id } = (await archive.hands({ filter: { players: 2, reason: 'aus' } })).nodes[0]!;
  const states = await archive.states(id);
  const { step, turn, cardCounts } = states.findLast(
    ({ trick, turn }) => trick.length === 1 && turn !== null,
  )!;

  const page = await open(`/replay/${id}?step=${states.at(-1)!.step}`, { size: 'phone', quickTricks: true });
  expect(await button(page, 'Play on from here').isDisabled()).toBe(true);
  await page.goto(`/replay/${id}?step=${step}`);
  await button(page, 'Play on from here').click();
  await page.getByRole('combobox', { name: 'In whose seat?' }).selectOption(String(turn));
  await button(page, 'Play on').click();
  await page.getByRole('region', { name: 'Score' }).getByText('Practice').waitFor();
  const [first, cards] = [tableIdOf(page), await namesOf(ownCards(page))];
  expect(cards).toHaveLength(cardCounts[turn!]!);

  await button(page, 'Hint').click();
  const moves = page.getByRole('dialog').getByRole('button', { name: /\d+%$/ });
  await moves.first().waitFor();
  await expectAccessible(page);
  await moves.first().click();
  await playUntil([page], ending);
  await expectAccessible(page);

  await button(page, 'Try again').click();
  await until(async () => tableIdOf(page) !== first && (await button(page, 'Hint').isVisible()));
  expect(await namesOf(ownCards(page))).toEqual(cards);

  await button(page, 'This table').click();
  await button(page, 'Back to the replay').click();
  await button(page.getByRole('dialog', { name: 'Back to the replay?' }), 'Back to the replay').click();
  await page.waitForURL(new RegExp(`/replay/${id}\\?step=${step}$`));
});
