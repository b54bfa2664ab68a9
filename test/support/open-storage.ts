import { createLogger } from '@gaigel/runtime';
import { openLog, openStore } from '@gaigel/deployment';
import { readSettings } from '@gaigel/settings';
import type { Scope } from '@gaigel/store';
import { collect } from './following';
import { until } from './until';

/** Opens a server's store and log, as a tool from outside would. */
export async function openSiteStorage(env: Record<string, string>) {
  const settings = readSettings({ ...env, GAIGEL_LOG_LEVEL: 'silent' });
  const [log, store] = await Promise.all([openLog(settings, createLogger(settings)), openStore(settings)]);
  return {
    log,
    store,
    documents(scope: Scope, name: string): Promise<any[]> {
      return store.find({ name, scope, indexes: [] }, { sort: { field: '_id', direction: 'asc' } });
    },
    async rawLog(): Promise<string> {
      const total = (await log.endOffsets()).reduce((sum, end) => sum + end);
      const seen = collect(log);
      await until(() => seen.records.length >= total);
      await seen.stop();
      return seen.records.map(({ value }) => value).join('\n');
    },
    close: () => Promise.all([log.close(), store.close()]),
  };
}

export function storageForSuite(suite: { site: { env: Record<string, string> } }) {
  const storage = {} as Awaited<ReturnType<typeof openSiteStorage>>;
  beforeAll(async () => void Object.assign(storage, await openSiteStorage(suite.site.env)));
  afterAll(() => storage.close());
  return storage;
}
