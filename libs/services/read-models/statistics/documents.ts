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
  compression: { plainFields: ['preset', 'trumps', 'opening'] },
  times: { endedAt: 'text' },
};

export const MATCH_FACTS: Collection<MatchFacts> = {
  name: 'match_facts',
  scope: 'public',
  indexes: FACT_INDEXES,
  compression: { plainFields: ['preset'] },
  times: { endedAt: 'text' },
};

/**
 * The fields of a summary, each with the traits that its keys are made of. They have few keys, and so share one
 * document.
 */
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

/**
 * The totals of one set of rules are split by these traits: under `cards` for all seats, and under `position0` and so
 * on for each position.
 */
export const CARD_TRAITS = ['trumps', 'opening'] as const;

export type CardsField = 'cards' | `position${number}`;

export interface TotalsDocument extends Partial<Record<SummaryField | CardsField, Record<string, Tally>>> {
  _id: string;
  matches?: Tally;
  tally?: Tally;
}

/** Each id is `player/population/`, followed by `summary`, `partner/id`, `opponent/id` or `timeline/month`. */
export const PLAYER_STATS: Collection<TotalsDocument> = {
  name: 'player_stats',
  scope: 'public',
  indexes: [],
};

/**
 * Each id is `population/`, followed by `summary`, `shuffle`, `checksums/year`, `timeline/day` or `unit/bucket`, or
 * for a set of rules by `rules/all/code` or `rules/unit/bucket/code`. Private hands are not counted here.
 */
export const SERVER_STATS: Collection<TotalsDocument> = {
  name: 'server_stats',
  scope: 'public',
  indexes: [],
  compression: { plainFields: [] },
};

/** Each count is a number of hands. Players are named by `playerField`. */
export interface ActivityDocument {
  _id: string;
  /** The hands of a month or day, by player. */
  tally?: Tally;
  /** All hands of a month or day. Only its first shard has this field. */
  hands?: number;
  /** The hands of a day, by rules. Only its first shard has this field. */
  tablesByRules?: Tally;
  /** The hands of a day, by player and then by rules. */
  seatsByRules?: Record<string, Tally>;
  /** The hands of a quarter of an hour, by rules, trumps and opening. */
  tables?: Tally;
  /** The hands of a quarter of an hour, by player, and then by rules, trumps, opening and position. */
  seats?: Record<string, Tally>;
}

/** Each id is `population/`, followed by `month/shard`, `day/shard` or `quarter`. */
export const ACTIVE_PLAYERS: Collection<ActivityDocument> = {
  name: 'active_players',
  scope: 'public',
  indexes: [],
};

export interface ActivityCounts {
  hands: number;
  players: number;
}

/** Names a time zone by its offsets from UTC, as `shiftOf` in zone-totals.ts does. */
export type ZoneField = `${'e' | 'w'}${string}`;

export interface ZoneActivityDocument {
  _id: string;
  /** A zone in which the period has no hand is left out. */
  [zone: ZoneField]: [hands: number, players: number] | undefined;
}

/** Each id is `people/` or `people+bots/`, followed by `period/date`, where the date is the period's first. */
export const ZONE_ACTIVITY: Collection<ZoneActivityDocument> = {
  name: 'zone_activity',
  scope: 'public',
  indexes: [],
  compression: { plainFields: [] },
};

/** With this many shards, a month holds some two million players before a document is too large. */
export const ACTIVE_PLAYER_SHARDS = 8;

/** Where a player's totals are kept, or the server's if `playerId` is null. */
export function totalsOf(
  playerId: string | null,
  population: Population,
): { collection: Collection<TotalsDocument>; prefix: string } {
  return playerId === null
    ? { collection: SERVER_STATS, prefix: `${population}/` }
    : { collection: PLAYER_STATS, prefix: `${playerId}/${population}/` };
}

/** The condition that an id starts with the prefix, which must end in a slash. */
export function startingWith(prefix: string): Condition & { gte: string; lt: string } {
  return { gte: prefix, lt: `${prefix.slice(0, -1)}0` };
}

/** Encodes a player's id as a field name, which may hold only letters and digits. */
export function playerField(playerId: string): string {
  return `p${Buffer.from(playerId).toString('hex')}`;
}

export function shardOf(playerId: string): number {
  return Buffer.from(playerId).reduce((sum, byte) => sum + byte, 0) % ACTIVE_PLAYER_SHARDS;
}
