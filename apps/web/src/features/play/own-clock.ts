import type { TableView } from '@gaigel/client';

/**
 * Returns the milliseconds until the viewer's own clock starts, by the server's time, or null unless they are on turn
 * at a table with a clock. A deadline includes time for reading what has just happened, and the clock starts after
 * that.
 */
export function msUntilOwnClock(view: TableView, serverNow: number): number | null {
  const { mySeat, awaitedSeat, deadline, settings } = view;
  if (mySeat === null || awaitedSeat !== mySeat || deadline === null || settings.clockSeconds === null)
    return null;
  return Date.parse(deadline) - settings.clockSeconds * 1000 - serverNow;
}
