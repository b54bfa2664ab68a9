const SHARE_OF_TIME = 0.01;
/** Purges may take this long together before they are rationed, so that one that stalled delays no later one. */
const RESERVE_MS = 10_000;

/**
 * On SQLite a purge holds up every other write, and anybody can erase a guest or a name. So purges are rationed,
 * by a token bucket.
 */
export class PurgeBudget {
  private dueAt = -Infinity;

  waitMs(now: number): number {
    return Math.max(0, this.dueAt - now);
  }

  spend(startedAt: number, endedAt: number): void {
    const earliest = startedAt - RESERVE_MS / SHARE_OF_TIME;
    this.dueAt = Math.max(this.dueAt, earliest) + (endedAt - startedAt) / SHARE_OF_TIME;
  }
}
