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
