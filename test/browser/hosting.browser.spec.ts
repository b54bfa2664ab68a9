import { statusOf } from '../e2e/limits/rig';
import { serverForSuite } from '../support/server';
import { until } from '../support/until';
import { browserRig, expectAccessible } from './rig';

const suite = serverForSuite();
const { open } = browserRig(suite);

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
