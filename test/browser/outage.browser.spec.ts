import { limitFileSize, onLinux } from '../support/full-disk';
import { serverForSuite } from '../support/server';
import { startAgainstBots } from './player';
import { browserRig } from './rig';

const suite = serverForSuite();
const { open } = browserRig(suite);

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
