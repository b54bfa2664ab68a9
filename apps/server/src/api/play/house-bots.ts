import type { Search, TableTiming } from '@gaigel/play';
import type { Logger } from '@gaigel/runtime';
import type { Settings } from '@gaigel/settings';
import type { NoResult } from '@gaigel/worker-pool';
import type { SearchPool } from '@gaigel/workers';
import type { Scheduler } from '../../transport/scheduling/scheduler';
import { CallerSemaphore } from '../../transport/scheduling/semaphores';

/** Each warning is logged at most once in this time. A busy pool would otherwise log one for every move. */
const WARNING_INTERVAL_MS = 60_000;
/**
 * The share of the deadline for a search that nobody waits for. It must leave most of it to an urgent search that
 * waits for the thread.
 */
const BACKGROUND_SHARE = 1 / 3;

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
      : pool.spare('askBot', input, { limitMs: deadlineMs * BACKGROUND_SHARE, signal });
    return answer.catch((error: unknown) => {
      const { reason } = error as NoResult;
      if (
        reason !== 'dropped' &&
        performance.now() - (warnedAt.get(reason) ?? -Infinity) > WARNING_INTERVAL_MS
      ) {
        warnedAt.set(reason, performance.now());
        logger.warn({ reason }, 'An expert moved as a club player, since its search gave no result');
      }
      return null;
    });
  };
}

/**
 * Few bot moves may be under way at once, because their commits come back from the log together and are folded
 * without a break.
 */
const MOVES_UNDER_WAY = { perCaller: 4, perAddress: 8 };

/**
 * Runs the moves at tables without a person as background work. Together they get as much time as one address,
 * which their hosts share.
 */
export function backgroundRunner(scheduler: Scheduler): TableTiming['runInBackground'] {
  const semaphore = new CallerSemaphore(MOVES_UNDER_WAY);
  return async ({ hostId }, move) => {
    const task = scheduler.taskFor({ address: 'house bots', key: `house bots of ${hostId}` });
    const release = await semaphore.acquire(task.caller);
    try {
      await task.turn();
      task.noteWrite();
      await move();
    } finally {
      release();
    }
  };
}
