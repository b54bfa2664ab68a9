import { demoForSuite } from './rig/demo';
import { clientRig } from '../support/client-rig';
import { until } from '../support/until';
import { button, ending, namesOf, ownCards, playUntil, tableIdOf } from './player';
import { browserRig, expectAccessible } from './rig';

const suite = demoForSuite(40);
const { open } = browserRig(suite);
const { client } = clientRig(suite);

it('plays on from a replay, takes a hint, tries again and goes back', async () => {
  const { archive } = client();
  const { id } = (await archive.hands({ filter: { players: 2, reason: 'aus' } })).nodes[0]!;
  const states = await archive.states(id);
  const { step, turn, cardCounts } = states.findLast(
    ({ trick, turn }) => trick.length === 1 && turn !== null,
  )!;

  const page = await open(`/replay/${id}?step=${states.at(-1)!.step}`, { size: 'phone' });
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
