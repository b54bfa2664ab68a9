import type { Collection, Condition, Index } from '@gaigel/store';
import type { Grouping } from './dimensions';
import type { HandFacts, MatchFacts, Population } from './facts';
import type { Tally } from './tally';

export const FACTS_BY_TIME: Index = { fields: ['population', 'sortKey'] };
export const FACTS_BY_PLAYER: Index = {
  fields: ['playerIds', 'population', 'sortKey'],
  arrayField: 'playerIds',
};
const FACT_INDEXES = [FACTS_BY_TIME, FACTS_BY_PLAYER];

export const HAND_FACTS: Collection<HandFacts> = {
  name: 'hand_facts',
  scope: 'public',
  indexes: FACT_INDEXES,
};

export const MATCH_FACTS: Collection<MatchFacts> = {
  name: 'match_facts',
  scope: 'public',
  indexes: FACT_INDEXES,
};

export type Summarised = 'table' | 'opening' | 'position' | 'trumps' | 'ownOpening';

/**
 * Groupings with few keys share one document, so that a hand costs one write for all of them. A player has
 * fewer: their writes hardly merge within a batch, and their own hands are few enough to scan.
 */
export const PLAYER_SUMMARY: Summarised[] = ['table', 'ownOpening'];
export const SERVER_SUMMARY: Summarised[] = ['table', 'opening', 'position', 'trumps'];

/** The others have a document for each key. */
export const PLAYER_ROWS: Grouping[] = ['month', 'partner', 'opponent'];
export const SERVER_ROWS: Grouping[] = ['month', 'day', 'rules', 'points'];

/** A summary holds groupings and `matches`; any other document holds `tally`. */
export interface TotalsDocument extends Partial<Record<Summarised, Record<string, Tally>>> {
  _id: string;
  matches?: Tally;
  tally?: Tally;
}

/** Under `player/population/summary`, and `player/population/grouping/key`. */
export const PLAYER_STATS: Collection<TotalsDocument> = {
  name: 'player_stats',
  scope: 'public',
  indexes: [],
};

/** Under `population/summary`, `population/shuffle` and `population/grouping/key`. Private hands are not in it. */
export const SERVER_STATS: Collection<TotalsDocument> = {
  name: 'server_stats',
  scope: 'public',
  indexes: [],
};

/** Under `population/period/shard`; the tally has the hands of each player, by `playerField`. */
export const ACTIVE_PLAYERS: Collection<TotalsDocument> = {
  name: 'active_players',
  scope: 'public',
  indexes: [],
};

/** With these, a month holds some two million players before a document is too large. */
export const ACTIVE_PLAYER_SHARDS = 8;

/** Where the totals of a player, or with null of the server, are kept. */
export function totalsOf(
  playerId: string | null,
  population: Population,
): { collection: Collection<TotalsDocument>; prefix: string } {
  return playerId === null
    ? { collection: SERVER_STATS, prefix: `${population}/` }
    : { collection: PLAYER_STATS, prefix: `${playerId}/${population}/` };
}

/** For a prefix that ends in a slash. */
export function startingWith(prefix: string): Condition & { gte: string; lt: string } {
  return { gte: prefix, lt: `${prefix.slice(0, -1)}0` };
}

/** A field's name may hold only letters and digits. */
export function playerField(playerId: string): string {
  return `p${Buffer.from(playerId).toString('hex')}`;
}

export function shardOf(playerId: string): number {
  return Buffer.from(playerId).reduce((sum, byte) => sum + byte, 0) % ACTIVE_PLAYER_SHARDS;
}
