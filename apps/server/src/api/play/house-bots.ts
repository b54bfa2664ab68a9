import type { Logger } from '@gaigel/runtime';
import type { Search } from '@gaigel/play';
import type { NoResult } from '@gaigel/worker-pool';
import type { SearchPool } from '@gaigel/workers';
import type { Settings } from '@gaigel/settings';

/** A busy pool would otherwise fill the log, move after move. */
const QUIET_MS = 60_000;
/** A search that nobody waits for must leave most of the deadline to one that has to wait for its thread. */
const SPARE_SHARE = 1 / 3;

export function expertSearch(
  pool: SearchPool,
  { playouts, deadlineMs }: Settings['search'],
  logger: Logger,
): Search {
  const warnedAt = new Map<NoResult['reason'], number>();
  return (request, signal, isAwaited) => {
    const input = { ...request, playouts };
    const answer = isAwaited
      ? pool.urgent('askBot', input, { deadlineMs, signal })
      : pool.spare('askBot', input, { limitMs: deadlineMs * SPARE_SHARE, signal });
    return answer.catch((error: unknown) => {
      const { reason } = error as NoResult;
      if (reason !== 'dropped' && performance.now() - (warnedAt.get(reason) ?? -Infinity) > QUIET_MS) {
        warnedAt.set(reason, performance.now());
        logger.warn({ reason }, 'An expert moved as a club player, since its search gave no result');
      }
      return null;
    });
  };
}
