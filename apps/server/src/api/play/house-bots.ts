import type { Search, TableTiming } from '@gaigel/play';
import type { Logger } from '@gaigel/runtime';
import type { Settings } from '@gaigel/settings';
import type { NoResult } from '@gaigel/worker-pool';
import type { SearchPool } from '@gaigel/workers';
import type { Scheduler } from '../../transport/scheduling/scheduler';
import { CallerSemaphore } from '../../transport/scheduling/semaphores';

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

/** Commits that are under way come back from the log together, and are then folded in one go. */
const MOVES_UNDER_WAY = { perCaller: 4, perAddress: 8 };

/** All tables without a person together get as much time as one address, and their hosts share it. */
export function spareTimeOf(scheduler: Scheduler): TableTiming['runInBackground'] {
  const places = new CallerSemaphore(MOVES_UNDER_WAY);
  return async ({ hostId }, move) => {
    const task = scheduler.taskFor({ address: 'house bots', key: `house bots of ${hostId}` });
    const release = await places.acquire(task.caller);
    try {
      await task.turn();
      task.noteWrite();
      await move();
    } finally {
      release();
    }
  };
}
