// `npm run pictures`: makes the README's pictures. Its arguments go to the demo.
import { mkdirSync, writeFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { spawnDemo } from '../demo/spawn';
import { Caller } from '../../../test/support/api';
import { button, legalCards, startAgainstBots, takeTurn } from '../../../test/browser/player';
import { settle } from '../../../test/browser/rig/looking';
import { type Visit, Visitors } from '../../../test/browser/rig/visitors';

const FOLDER = 'docs/pictures';
const VISIT: Visit = { scale: 1.5 };

const visitors = new Visitors({ draws: true });

/** Saves the page as WebP, which is a fraction of a PNG's size, and which Playwright's own call does not offer. */
async function save(page: Page, name: string) {
  await page.mouse.move(0, 0);
  await settle(page);
  const devtools = await page.context().newCDPSession(page);
  const { data } = await devtools.send('Page.captureScreenshot', {
    format: 'webp',
    quality: 85,
    clip: { x: 0, y: 0, ...page.viewportSize()!, scale: VISIT.scale! },
  });
  writeFileSync(`${FOLDER}/${name}.webp`, data, 'base64');
  console.log(`${FOLDER}/${name}.webp`);
  await visitors.leave();
}

/** Pictures a table on the player's turn, with two or three cards face up in the trick. */
async function table(url: string) {
  const page = await visitors.open(url, '/', { ...VISIT, size: 'phone' });
  await startAgainstBots(page, 4);
  const faceUp = page.getByRole('group', { name: 'Trick', exact: true }).getByRole('img');
  const asked = legalCards(page).or(button(page, 'Cut')).first();
  for (;;) {
    // Once the player is asked, the table stands still.
    await asked.waitFor();
    if ((await legalCards(page).count()) > 0 && [2, 3].includes(await faceUp.count())) break;
    await takeTurn(page);
  }
  await save(page, 'table');
}

/** Pictures a replay with three cards in the third trick. */
async function replay(url: string) {
  const { finishedHands } = await new Caller(url).query(
    '{ finishedHands(filter: { players: 4, reason: aus }) { nodes { id events { __typename cursor } } } }',
  );
  const [{ id, events }] = finishedHands.nodes;
  const { cursor } = events.filter(({ __typename }: any) => __typename === 'CardPlayed')[10];
  const page = await visitors.open(url, `/replay/${id}?step=${cursor}`, VISIT);
  await page.getByRole('slider').waitFor();
  await save(page, 'replay');
}

async function dashboard(url: string) {
  const page = await visitors.open(url, '/dashboard', { ...VISIT, theme: 'dark' });
  await page.setViewportSize({ width: 1280, height: 1200 });
  await page.locator('.recharts-bar').first().waitFor();
  await page.getByText('Loading …').first().waitFor({ state: 'detached' });
  await save(page, 'dashboard');
}

const demo = spawnDemo(process.argv.slice(2));
try {
  const { url } = await demo.started;
  mkdirSync(FOLDER, { recursive: true });
  for (const picture of [table, replay, dashboard]) await picture(url);
} finally {
  demo.child.kill();
  await visitors.close();
}
