import { freshDeployment, onCluster } from '../../../test/support/deployment';
import { createLogger } from '@gaigel/runtime';
import { openLog, openStore } from './index';
import { FORMATS, PRIVATE_FORMAT } from './private-format';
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

it('marks a store with its format, and refuses one of a later release', async () => {
  const settings = readSettings(deployment.env);
  const store = await openStore(settings);
  expect(await store.get(FORMATS, 'private')).toEqual({ _id: 'private', format: PRIVATE_FORMAT });
  const document = { _id: 'private', format: PRIVATE_FORMAT + 1 };
  await store.commit([{ kind: 'put', collection: FORMATS, document }]);
  await store.close();

  await expect(openStore(settings)).rejects.toThrow('only a later release can open');
});
