import { clientRig } from '../support/client-rig';
import { readVectors, VECTOR_FILES } from '../support/rules/vectors';
import { Company } from '../support/company';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { button, namesOf, ownCards } from './player';
import { browserRig, expectAccessible } from './rig';

const suite = serverForSuite({ GAIGEL_REVIEW_SAMPLES: '20' });
const { open } = browserRig(suite);
const { guest } = clientRig(suite);

it('reviews a hand, seeks along its curve and its mistakes, and asks whether it could have been won', async () => {
  const caught = VECTOR_FILES.flatMap(readVectors).find(
    ({ expect, moves }) => expect.result?.reason === 'uebergaigelt' && moves.length > 12,
  );
  const importer = await guest();
  const id = (await importer.imports.add([caught]))[0]!.handId!;
  const states = await until(() => importer.archive.states(id, { wait: true }).catch(() => null));
  const page = await open(`/replay/${id}`, { size: 'phone', theme: 'dark' });
  const indexIs = (index: number) =>
    until(async () => (await page.getByRole('slider').inputValue()) === `${index}`);

  await button(page, 'Go to the review').click();
  const { y, height } = (await button(page, 'Review this hand').boundingBox())!;
  expect(y + height).toBeLessThan(page.viewportSize()!.height);
  await button(page, 'Review this hand').click();
  const curve = page.getByRole('img', { name: /chance of winning/ });
  const { width } = (await curve.boundingBox())!;
  await curve.click({ position: { x: (width * 7) / (states.length - 1), y: 20 } });
  await indexIs(7);

  const { missed, moves, seats } = (await importer.reviews.find(id))!;
  const flagged = [...missed, ...moves.filter(({ decision }) => decision?.mark)].map(({ step }) => step);
  const places = [...states.keys()].filter((index) => flagged.includes(states[index]!.step));
  await page.keyboard.press('Home');
  await button(page, 'Next mistake').click();
  await indexIs(places[0]!);
  await page.keyboard.press('End');
  await page.keyboard.press('p');
  await indexIs(places.at(-1)!);

  const summary = page.getByRole('region', { name: 'Accuracy' });
  expect(await summary.locator('b').allTextContents()).toEqual(
    seats.map(({ accuracy }) =>
      accuracy === null ? '–' : accuracy.toLocaleString('en', { style: 'percent' }),
    ),
  );
  await summary
    .getByRole('button', { name: /played on instead of calling Aus/ })
    .first()
    .click();
  await page.getByRole('region', { name: 'Review' }).getByText('cost 100 ± 0 percentage points').waitFor();
  await page
    .getByRole('list', { name: 'Moves' })
    .locator('[aria-current=step]')
    .getByTitle('Blunder')
    .waitFor();
  await expectAccessible(page);

  // At a mistake, the question and the practice table begin before it, for whoever made it.
  await button(page, 'Could I have won?').click();
  await page.getByText('Yes. The win could be forced').waitFor();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await button(page, 'Try another move here').click();
  await button(page, 'Play on').click();
  await page.getByRole('region', { name: 'Score' }).getByText('Practice').waitFor();
  const { seat, step } = missed.find(({ move }) => move.verb === 'aus')!;
  const before = states.findLast((state) => state.step < step)!;
  expect(await namesOf(ownCards(page))).toHaveLength(before.cardCounts[seat]!);

  await page.goto(`/replay/${id}?step=${states.at(-1)!.step}`);
  await button(page, 'Could I have won?').click();
  await page.getByText('From the deal on').waitFor();
  await page.getByText(/^(Exact|Estimate)$/).waitFor();
});

it("shows a player's accuracy on the profile", async () => {
  const company = await Company.deal(suite.url, { visibility: 'public', rules: { players: 2 } });
  const { hand } = await company.playUntil(({ hand }) => hand.tricks.includes(1));
  const caller = company.players[hand.tricks.indexOf(1)]!;
  await caller.move(await caller.table(company.tableId), { aus: true });
  const { reviews, archive } = await guest();
  await until(() => archive.hand(hand.id, { wait: true }).catch(() => null));
  await reviews.get(hand.id);
  const percent = (await reviews.accuracyOf(caller.id)).value!.toLocaleString('en', { style: 'percent' });

  const page = await open(`/player/${caller.id}`);
  await page.getByText(`${percent} in 1 reviewed hand`).waitFor();
});
