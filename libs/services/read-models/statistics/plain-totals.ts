import type { DocumentStore } from '@gaigel/store';
import { selectionOf } from './selection';
import { summaryGroups } from './summary';
import type { Tally } from './tally';

/** `melds` are the twenties and forties together; `ausCalls` include the false ones. */
export type PlayerStatistics = Record<
  | 'hands'
  | 'wins'
  | 'points'
  | 'melds'
  | 'twenties'
  | 'forties'
  | 'robs'
  | 'ausCalls'
  | 'falseAusCalls'
  | 'gigackelGiven'
  | 'gigackelTaken',
  number
>;

export async function findPlayerStatistics(
  store: DocumentStore,
  playerId: string,
  viewerId: string | null,
): Promise<PlayerStatistics> {
  const groups = await summaryGroups(store, selectionOf(playerId, viewerId), []);
  return plainTotalsOf(groups?.get('') ?? {});
}

function plainTotalsOf(tally: Tally): PlayerStatistics {
  const { hands = 0, points = 0, twenties = 0, forties = 0, robs = 0, ausCalls = 0 } = tally;
  const { winRate: wins = 0, untergaigeln: falseAusCalls = 0, gigackelGiven = 0, gigackelTaken = 0 } = tally;
  const melds = twenties + forties;
  return {
    hands,
    wins,
    points,
    melds,
    twenties,
    forties,
    robs,
    ausCalls,
    falseAusCalls,
    gigackelGiven,
    gigackelTaken,
  };
}
