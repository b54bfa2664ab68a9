import type { TableView } from '@gaigel/client';

/**
 * How long it is, by the server's time, until the viewer's own clock runs. Null unless they are on turn at a table
 * with a clock. A deadline includes the time for reading what has just happened, and the clock starts after that.
 */
export function msUntilOwnClock(view: TableView, serverNow: number): number | null {
  const { mySeat, awaitedSeat, deadline, settings } = view;
  if (mySeat === null || awaitedSeat !== mySeat || deadline === null || settings.clockSeconds === null)
    return null;
  return Date.parse(deadline) - settings.clockSeconds * 1000 - serverNow;
}
