import { OPTION_CATALOGUE } from '@gaigel/rules';
import type { Collection, Condition, Index } from '@gaigel/store';
import type { Trait } from './dimensions';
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
  times: { endedAt: 'text' },
};

export const MATCH_FACTS: Collection<MatchFacts> = {
  name: 'match_facts',
  scope: 'public',
  indexes: FACT_INDEXES,
  times: { endedAt: 'text' },
};

/** The fields of a summary, with what their keys are made of. They have few keys, and so share one document. */
export const SUMMARY_FIELDS = {
  table: ['preset', 'players'],
  opening: ['opening'],
  position: ['position'],
  trumps: ['trumps'],
  trumpsDealt: ['trumpsDealt'],
  acesDealt: ['acesDealt'],
} as const satisfies Record<string, Trait[]>;

export type SummaryField = keyof typeof SUMMARY_FIELDS;

export const POSITIONS = Array.from(
  { length: Math.max(...OPTION_CATALOGUE.players.values) },
  (_, position) => position,
);

/** The totals of one set of rules are split by these: under `cards` for all seats, and under `position0` and so on. */
export const CARD_TRAITS = ['trumps', 'opening'] as const;

export type CardsField = 'cards' | `position${number}`;

export interface TotalsDocument extends Partial<Record<SummaryField | CardsField, Record<string, Tally>>> {
  _id: string;
  matches?: Tally;
  tally?: Tally;
}

/** Under `player/population/`: `summary`, `partner/id`, `opponent/id` and `timeline/month`. */
export const PLAYER_STATS: Collection<TotalsDocument> = {
  name: 'player_stats',
  scope: 'public',
  indexes: [],
};

/**
 * Under `population/`: `summary`, `shuffle`, `checksums/year`, `timeline/day`, `unit/bucket`, and for each set of
 * rules `rules/all/code` and `rules/unit/bucket/code`. Private hands are not in it.
 */
export const SERVER_STATS: Collection<TotalsDocument> = {
  name: 'server_stats',
  scope: 'public',
  indexes: [],
};

/** Each count is a number of hands. Players are named by `playerField`. */
export interface ActivityDocument {
  _id: string;
  /** Of a month or day, by player. */
  tally?: Tally;
  /** Of a month or day, in its first shard. */
  hands?: number;
  /** Of a day, by rules, in its first shard. */
  tablesByRules?: Tally;
  /** Of a day, by player and then by rules. */
  seatsByRules?: Record<string, Tally>;
  /** Of a quarter, by rules, trumps and opening. */
  tables?: Tally;
  /** Of a quarter, by player, and then by rules, trumps, opening and position. */
  seats?: Record<string, Tally>;
}

/** Under `population/`: `month/shard`, `day/shard` and `quarter`. */
export const ACTIVE_PLAYERS: Collection<ActivityDocument> = {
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
