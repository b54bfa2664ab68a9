import type { Response } from 'playwright-core';
import { limitFileSize, onLinux } from '../support/full-disk';
import { statusOf } from '../support/raw-requests';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { ownCards, playUntil, startAgainstBots } from './player';
import { browserRig, expectAccessible } from './rig';

const suite = serverForSuite({ GAIGEL_PUBLIC_URL: 'http://localhost:4000' });
const { open, faults } = browserRig(suite);

it('loads under its policy, and opens its socket, over plain HTTP', async () => {
  const page = await open('/nowhere', { size: 'phone' });
  await until(async () => (await statusOf(suite.url)).sockets > 0);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await expectAccessible(page);
});

it('has a manifest that Chromium accepts, with icons of the stated sizes', async () => {
  const page = await open('/');
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data!);
  expect([errors, display]).toEqual([[], 'standalone']);

  const sizes = await page.evaluate(
    (sources: string[]) =>
      Promise.all(
        sources.map(async (src) => {
          const image = Object.assign(new Image(), { src });
          await image.decode();
          return src.endsWith('.svg') ? 'any' : `${image.width}x${image.height}`;
        }),
      ),
    icons.map(({ src }: any) => src),
  );
  expect(sizes).toEqual(icons.map(({ sizes }: any) => sizes));
  expect(sizes).toEqual(expect.arrayContaining(['192x192', '512x512']));
});

it('loads less than 250 kB of gzipped script from the first page to the first cards', async () => {
  const page = await open('about:blank');
  const scripts: Response[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response));
  await page.goto('/');
  await startAgainstBots(page, 2);
  await playUntil([page], ownCards);

  const headers = scripts.map((script) => script.headers());
  expect(new Set(headers.map((each) => each['content-encoding']))).toEqual(new Set(['gzip']));
  expect(headers.reduce((sum, each) => sum + Number(each['content-length']), 0)).toBeLessThan(250_000);
});

it("warns of an invite link that only the server's own machine can open", async () => {
  const page = await open('/');
  await page.getByRole('button', { name: 'Invite friends' }).click();
  await page.getByText('This address works only on this computer.').waitFor();
  expect(await page.getByLabel('Invite link', { exact: true }).inputValue()).toMatch(
    /^http:\/\/localhost:4000\/table\//,
  );
});

it('loads by itself what it gave up on while the server was away', async () => {
  const page = await open('about:blank');
  await page.clock.install();
  await page.goto('/leaderboard');
  await page.getByText('Nobody is listed here yet.').waitFor();
  faults.allowConnectionErrors();
  await suite.server.stop();
  await page.getByRole('radio', { name: '2' }).check();
  await until(async () => {
    await page.clock.fastForward(5000);
    return page.getByText('The server cannot be reached.').isVisible();
  });

  await suite.server.start();
  await page.getByText('Nobody is listed here yet.').waitFor();
});

onLinux('says that a part of the server is down, and goes on by itself once it is back', async () => {
  const page = await open('/', { size: 'phone' });
  const notice = page.getByText('Part of the server is down');
  limitFileSize(suite.server, '0');
  const started = startAgainstBots(page, 2);
  await notice.waitFor();

  limitFileSize(suite.server, 'unlimited');
  await started;
  await notice.waitFor({ state: 'hidden' });
  await page.waitForURL(/\/table\//);
});
