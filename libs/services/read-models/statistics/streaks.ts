import { type Estimate, rateOf } from './estimates';

export interface Streaks {
  winRate: Estimate;
  /** Wins in a row up to now, or as a negative number losses. */
  current: number;
  longestWinning: number;
  longestLosing: number;
}

/** From whether each hand was won, oldest first. */
export function streaksOf(wins: boolean[]): Streaks {
  let [current, longestWinning, longestLosing] = [0, 0, 0];
  for (const won of wins) {
    current = won ? Math.max(current, 0) + 1 : Math.min(current, 0) - 1;
    longestWinning = Math.max(longestWinning, current);
    longestLosing = Math.max(longestLosing, -current);
  }
  return {
    winRate: rateOf(wins.filter(Boolean).length, wins.length),
    current,
    longestWinning,
    longestLosing,
  };
}
