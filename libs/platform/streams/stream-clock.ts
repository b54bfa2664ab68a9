/**
 * A stream's own time. It is the system's, except that it never goes back: if the system clock is set back, or is
 * behind the stream's last commit at a start, it runs on from where it was. So the deadlines in the stream fall
 * due after the time that they were given. New streams begin at the system's time, so that a clock that was wrong
 * for a while leaves no lasting mark.
 */
export class StreamClock {
  /** The stream's time when `performance.now()` was zero. */
  private origin = -Infinity;

  observe(commitTime: string): void {
    const time = Math.max(Date.parse(commitTime) || 0, Date.now());
    this.origin = Math.max(this.origin, time - performance.now());
  }

  now(): number {
    return Math.max(Date.now(), Math.floor(this.origin + performance.now()));
  }
}
