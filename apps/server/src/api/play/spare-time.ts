import type { TableTiming } from '@gaigel/play';
import type { Scheduler } from '../../transport/scheduling/scheduler';
import { CallerSemaphore } from '../../transport/scheduling/semaphores';

/** Commits that are under way come back from the log together, and are then folded in one go. */
const MOVES_UNDER_WAY = { perCaller: 4, perAddress: 8 };

/** All tables without a person together get as much time as one address, and their hosts share it. */
export function spareTimeOf(scheduler: Scheduler): TableTiming['inSpareTime'] {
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
