import { hasUncalledWin, turnOf } from '@gaigel/rules';
import type { Page } from 'playwright-core';
import { clientRig } from '../support/client-rig';
import { readVectors, VECTOR_FILES } from '../support/rules/vectors';
import { serverForSuite } from '../support/server';
import { Scene } from '../support/table/scene';
import { until } from '../support/until';
import { writeTableAt } from './past-hands';
import {
  button,
  confirm,
  ending,
  legalCards,
  matchEnd,
  namesOf,
  ownCards,
  signedInAs,
  tableIdOf,
} from './player';
import { browserRig, expectAccessible } from './rig';
import { READING_MS, withTimersHeld } from './rig/timers';

const suite = serverForSuite({ GAIGEL_REVIEW_SAMPLES: '20' });
const { open } = browserRig(suite);
const { guest } = clientRig(suite);

/** Plays the first of two hands until seat 0 leads with 101 points. No training changes that, or what a card then costs. */
function justBeforeAus() {
  const settings = {
    rules: { players: 2 },
    format: { kind: 'hands', hands: 2 },
    onLeave: 'concede',
  } as const;
  for (let seed = 0; ; seed++) {
    const scene = Scene.dealt(settings, { seed }).playUntil(
      ({ hand }) => hand!.state.result || hasUncalledWin(hand!.state, 0),
    );
    const { state } = scene.table.hand!;
    if (turnOf(state) === 0) return { scene, tricks: state.trickWinners.length };
  }
}

const lessonOn = (page: Page) => page.getByRole('region', { name: 'Your costliest decision' });

it('leads from a lost hand to the better move, keeps the seat meanwhile, and plays on after the match', async () => {
  const [anna, bert] = [await guest({}, 'Anna'), await guest({}, 'Bert')];
  const storage = await signedInAs(anna);
  const { scene, tricks } = justBeforeAus();
  await suite.server.stop();
  const [tableId] = await writeTableAt(suite.site.env, scene, [anna.id, bert.id], [new Date().toISOString()]);
  await suite.server.start();
  const table = await bert.follow(tableId!);
  const page = await open(`/table/${tableId}`, { size: 'phone', storage, quickTricks: true });

  await legalCards(page).first().waitFor();
  const held = await namesOf(ownCards(page));
  const board = page.getByRole('region', { name: 'Table', exact: true });
  const onBoard = await namesOf(board);
  const [played] = await namesOf(legalCards(page));
  await withTimersHeld(page, READING_MS, async () => {
    await legalCards(page).first().click();
    await table.move({ verb: 'challenge', side: 0 }, await table.until(({ hand }) => hand!.trick.length > 0));
    await button(ending(page), 'Where did I go wrong?').click();
  });

  const lesson = lessonOn(page);
  await lesson.getByText(`You chose ${played}. Can you find a better move?`).waitFor();
  expect(await namesOf(ownCards(page))).toEqual(held);
  expect(await namesOf(board)).toEqual(onBoard);
  await expectAccessible(page);
  await button(lesson, 'Tricks so far').click();
  await page.getByRole('dialog').waitFor();
  expect(await page.getByRole('dialog').getByRole('img').count()).toBe(2 * tricks);
  await page.keyboard.press('Escape');

  await page.reload();
  await lesson.waitFor();
  await page.goBack();
  await lesson.waitFor({ state: 'detached' });
  expect(tableIdOf(page)).toBe(tableId);
  await page.goForward();
  await lesson.waitFor();

  await legalCards(page).first().click();
  await lesson.getByText('That is the move you made.').waitFor();
  await button(lesson, 'Aus').click();
  await lesson.getByText(`Yes: Aus! It wins 100% of the time, and ${played} only 0%`).waitFor();
  await lesson.getByText(/It missed the Aus: with 1\d\d points/).waitFor();
  await lesson.getByText('You can play on from here once your match is over.').waitFor();
  await expectAccessible(page);

  // The match has gone on meanwhile, and Anna is still at it.
  await table.cut(20);
  const dealt = await table.until(({ hand }) => hand!.number === 2);
  await table.move(
    dealt.hand!.legalMoves.find(({ card }) => card)!,
    dealt,
  );
  await lesson.getByText('It is your turn.').waitFor();
  const presence = await bert.presence.follow(tableId!);
  await until(() => presence.value.playerIds.includes(anna.id));
  await button(lesson, 'Back to the table').click();
  await legalCards(page).first().waitFor();
  await bert.tables.leave(tableId!);

  await matchEnd(page).getByRole('link', { name: 'Could I have done better?' }).click();
  await button(lesson, 'Show me').click();
  await lesson.getByText('Better: Aus.').waitFor();
  expect(await lesson.getByText('“you” means').count()).toBe(0);
  await button(lesson, 'Play on from here').click();
  await page.getByRole('region', { name: 'Score' }).getByText('Practice').waitFor();
  expect(await namesOf(ownCards(page))).toEqual(held);
  await button(page, 'Aus!').click();
  await confirm(page, 'Call Aus');
  await page.getByRole('region', { name: 'Won!' }).waitFor();
});

it('tells a player who made no mistake what the cards did', async () => {
  // Five Siebener decide this hand at the deal.
  const importer = await guest();
  const record = VECTOR_FILES.flatMap(readVectors).find(
    ({ expect, moves }) => expect.result && moves.length === 0,
  );
  const id = (await importer.imports.add([record]))[0]!.handId!;
  const { result } = await until(() => importer.archive.hand(id, { wait: true }).catch(() => null));
  const page = await open(`/lesson/${id}?seat=${result.ranking.at(-1)}`, { language: 'de' });
  await page.getByRole('heading', { name: 'Du hast keinen klaren Fehler gemacht' }).waitFor();
  await page.getByText('Es lag an den Karten').waitFor();
  await page.getByText(/^Mit „du“ ist hier Platz \d gemeint/).waitFor();
  await page.getByRole('row', { name: /^Das Geben −(50|33)$/ }).waitFor();
  await expectAccessible(page);
});
