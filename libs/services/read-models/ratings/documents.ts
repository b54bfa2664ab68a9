import type { StoredCheckpoint } from '@gaigel/projections';
import type { Collection, Index } from '@gaigel/store';
import type { ReadModel } from '../common/read-model';
import type { Meetings } from './opponents';
import type { Skill } from './skill';

export interface RatingDocument extends Skill {
  _id: string;
  playerId: string;
  isBot: boolean;
  /** The size of the table. */
  players: number;
  rating: number;
  provisional: boolean;
  opponentsMissing: number;
  lastMatchAt: string;
  /** The key is unique, and ascends from the best rating to the worst. */
  rankKey: string;
}

export const FULL_LEADERBOARD: Index = { fields: ['players', 'isBot', 'rankKey'] };
export const ESTABLISHED_LEADERBOARD: Index = { fields: ['players', 'isBot', 'provisional', 'rankKey'] };

export const RATINGS: Collection<RatingDocument> = {
  name: 'ratings',
  scope: 'public',
  indexes: [{ fields: ['playerId'] }, FULL_LEADERBOARD, ESTABLISHED_LEADERBOARD],
  times: { lastMatchAt: 'text' },
};

/** One player's rating after one match. */
export interface HistoryDocument extends Skill {
  _id: string;
  playerId: string;
  players: number;
  matchId: string;
  endedAt: string;
  place: number;
  rating: number;
  change: number;
  /** The share of the usual change that the player got, from 0 to 1. */
  weight: number;
  provisional: boolean;
  opponentsMissing: number;
}

export const RATING_HISTORY: Collection<HistoryDocument> = {
  name: 'rating_history',
  scope: 'public',
  indexes: [{ fields: ['playerId', 'players', 'matches'] }],
  times: { endedAt: 'text' },
};

/**
 * A player's skills, under their id. An erased player's document stays, since a match of theirs may still be on its
 * way.
 */
export interface SkillsDocument {
  _id: string;
  bySize: Record<number, { skill: Skill; meetings: Meetings }>;
  erased: boolean;
}

export const SKILLS: Collection<SkillsDocument> = { name: 'rating_skills', scope: 'private', indexes: [] };

/** The ids of the matches that have occurred in the sequence, so that none is rated twice. */
export const RATED_MATCHES: Collection<{ _id: string }> = {
  name: 'rated_matches',
  scope: 'private',
  indexes: [],
};

export const RATING_CHECKPOINT_ID = 'ratings';

export interface RatingCheckpoint extends StoredCheckpoint {
  _id: typeof RATING_CHECKPOINT_ID;
  /** This is set while part of a history is already removed, for an erasure that lies beyond the position. */
  erasing?: true;
}

export const RATING_CHECKPOINTS: Collection<RatingCheckpoint> = {
  name: 'rating_checkpoints',
  scope: 'public',
  indexes: [],
};

/**
 * This model folds nothing from the event log. Its documents follow from the ratings sequence, which holds the
 * erasures too.
 */
export const ratingsModel: ReadModel = {
  collections: [RATINGS, RATING_HISTORY, RATING_CHECKPOINTS, SKILLS, RATED_MATCHES],
  forget: () => Promise.resolve([]),
};
