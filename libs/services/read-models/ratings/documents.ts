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
  /** Unique, and ascending from the best rating to the worst. */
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

/** Under the player's id. An erased player's stays, since a match of theirs may still be on its way. */
export interface SkillsDocument {
  _id: string;
  bySize: Record<number, { skill: Skill; meetings: Meetings }>;
  erased: boolean;
}

export const SKILLS: Collection<SkillsDocument> = { name: 'rating_skills', scope: 'private', indexes: [] };

/** The ids that have occurred in the sequence. */
export const RATED_MATCHES: Collection<{ _id: string }> = {
  name: 'rated_matches',
  scope: 'private',
  indexes: [],
};

export const RATING_CHECKPOINT_ID = 'ratings';

export interface RatingCheckpoint extends StoredCheckpoint {
  _id: typeof RATING_CHECKPOINT_ID;
  /** Part of a history is already removed, for an erasure beyond the position. */
  erasing?: true;
}

export const RATING_CHECKPOINTS: Collection<RatingCheckpoint> = {
  name: 'rating_checkpoints',
  scope: 'public',
  indexes: [],
};

/** It folds nothing from the log: its documents follow from the sequence, which holds the erasures too. */
export const ratingsModel: ReadModel = {
  collections: [RATINGS, RATING_HISTORY, RATING_CHECKPOINTS, SKILLS, RATED_MATCHES],
  forget: () => Promise.resolve([]),
};
