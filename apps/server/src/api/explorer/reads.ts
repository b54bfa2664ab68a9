import { CurrentFormatStore, Explorer, RULE_SETS_TIMEOUT_MS } from '@gaigel/read-models';
import type { ReadStorage } from '../../transport/reading/serve-reads';

export interface ExplorerReads {
  explorer: Explorer;
}

export function explorerReads({ store, readModels }: ReadStorage): ExplorerReads {
  return { explorer: new Explorer(new CurrentFormatStore(store), RULE_SETS_TIMEOUT_MS, readModels) };
}
