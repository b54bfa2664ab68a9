import { type Estimate, rateOf } from './estimates';

export interface Streaks {
  winRate: Estimate;
  /** The number of wins in a row up to now. Losses in a row give a negative number. */
  current: number;
  longestWinning: number;
  longestLosing: number;
}

/** `wins` says for each hand whether it was won, oldest first. */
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
