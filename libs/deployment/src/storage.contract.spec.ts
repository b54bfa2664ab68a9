import { freshDeployment, onCluster } from '../../../test/support/deployment';
import { createLogger, openLog, openStore } from './index';
import { readSettings } from '@gaigel/settings';

const logger = createLogger({ logLevel: 'silent' });
const deployment = freshDeployment();
afterAll(() => deployment.cleanUp());

it('opens the log and the store that the settings name', async () => {
  const settings = readSettings(deployment.env);
  expect(settings.storage.kind).toBe(onCluster ? 'cluster' : 'sqlite');

  const [log, store] = await Promise.all([openLog(settings, logger), openStore(settings)]);
  const hands = { name: 'hands', scope: 'public' as const, indexes: [] };
  await store.prepare([hands]);
  await log.append(0, 'table', '{}');

  expect((await log.endOffsets())[0]).toBe(1);
  expect(await store.find(hands, {})).toEqual([]);
  await Promise.all([log.close(), store.close()]);
});
