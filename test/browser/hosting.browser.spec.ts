import { serverForSuite } from '../support/server';
import { browserRig, expectAccessible } from './rig';

const suite = serverForSuite();
const { open } = browserRig(suite);

it('loads under its policy, and opens its socket, over plain HTTP', async () => {
  const page = await open('/nowhere', { size: 'phone' });
  const [socket] = await Promise.all([page.waitForEvent('websocket'), page.reload()]);
  await socket.waitForEvent('framereceived');
  await page.getByRole('heading', { level: 1 }).waitFor();
  await expectAccessible(page);
});
