import type { Collection } from '@gaigel/store';

export const COUNTERS = [
  'hands',
  'wins',
  'points',
  'melds',
  'twenties',
  'forties',
  'robs',
  'ausCalls',
  'falseAusCalls',
  'gigackelGiven',
  'gigackelTaken',
] as const;

/** `melds` are the twenties and forties together; `ausCalls` include the false ones. */
export type PlayerStatistics = Record<(typeof COUNTERS)[number], number>;

/** Under the player's id, with the totals of public and of private hands apart. */
export const PLAYER_STATS: Collection<{
  _id: string;
  public?: PlayerStatistics;
  private?: PlayerStatistics;
}> = {
  name: 'player_stats',
  scope: 'public',
  indexes: [],
};
