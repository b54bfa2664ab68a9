import { clientRig } from '../e2e/client-rig';
import { serverForSuite } from '../support/server';
import { ending, playUntil, startAgainstBots } from './player';
import { browserRig, expectAccessible, type Visit } from './rig';

// The pause lets a player meld or call before the next bot's card.
const suite = serverForSuite({ GAIGEL_BOT_PAUSE_MS: '100' });
const { open } = browserRig(suite);
const { client } = clientRig(suite);

async function playAHand(players: number, visit: Visit) {
  const page = await open('/', visit);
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

// Side by side, as most of a hand's time goes to tricks that lie on the table.
it('plays a hand by clicking at a table of each size', async () => {
  await Promise.all([
    playAHand(2, { size: 'desktop', theme: 'dark' }),
    playAHand(3, { size: 'desktop', reducedMotion: true }),
    playAHand(4, { size: 'phone' }),
    playAHand(6, { size: 'phone', theme: 'dark' }),
  ]);
});
