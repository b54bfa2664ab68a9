import { isLongRun, onCluster } from './deployment';

/**
 * Declares a test whose subject does not depend on storage, in a suite whose other tests do. Like an
 * `*.api.spec.ts` suite, it runs on SQLite and in the long run. No later test may rely on what it leaves behind.
 */
export function apiTest(name: string, test: () => Promise<void>) {
  if (!onCluster || isLongRun) it(name, test);
}
