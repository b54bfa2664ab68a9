const origin = Date.now() - performance.now();

/** The system's time, but never less than has passed in this process: a clock that is set back revives no token. */
export function tokenTime(): number {
  return Math.max(Date.now(), Math.floor(origin + performance.now()));
}
