import { sharedRandom } from '@gaigel/accounts';
import type { Closers, Logger } from '@gaigel/runtime';
import type { Settings } from '@gaigel/settings';
import type { DocumentStore } from '@gaigel/store';
import { IMPORT_COUNTS, ImportQuota } from './import-quota';
import { QuotaHolders } from '../players/quota-holders';

const SWEEP_EVERY_MS = 3_600_000;

export interface QuotaServices {
  quotaHolders: QuotaHolders;
  importQuota: ImportQuota;
}

export async function openQuotas(
  store: DocumentStore,
  settings: Settings,
  logger: Logger,
  closers: Closers,
): Promise<QuotaServices> {
  await store.prepare([IMPORT_COUNTS]);
  const quotaHolders = new QuotaHolders(await sharedRandom(store, 'quotas', 32));
  const importQuota = new ImportQuota(store, quotaHolders, settings.importsPerDay);
  await importQuota.removePastDays();
  const timer = setInterval(() => {
    importQuota
      .removePastDays()
      .catch((error: unknown) => logger.debug({ err: error }, 'Old import counts stay for now'));
  }, SWEEP_EVERY_MS);
  closers.stopLater({ stop: () => clearInterval(timer) });
  return { quotaHolders, importQuota };
}
