import type { Collection, Index } from '@gaigel/store';
import type { ArchivedHand, TimedEvent } from '../common/finished-hand';
import type { ArchivedMatch } from '../common/finished-match';

export interface MatchDocument extends Omit<ArchivedMatch, 'id'> {
  _id: string;
  visibility: ArchivedHand['visibility'];
  playerIds: string[];
  sortKey: string;
  /** The match's place in the log, in the same form as a hand's. */
  arrival: string;
}

export const MATCH_INDEXES = {
  visibility: { fields: ['visibility', 'sortKey'] },
  outcome: { fields: ['visibility', 'outcome', 'sortKey'] },
  player: { fields: ['playerIds', 'sortKey'], arrayField: 'playerIds' },
  playerAndVisibility: { fields: ['playerIds', 'visibility', 'sortKey'], arrayField: 'playerIds' },
  arrival: { fields: ['arrival'] },
  playerAndArrival: { fields: ['playerIds', 'arrival'], arrayField: 'playerIds' },
} satisfies Record<string, Index>;

export const MATCHES: Collection<MatchDocument> = {
  name: 'matches',
  scope: 'public',
  indexes: Object.values(MATCH_INDEXES),
  times: { startedAt: 'text', endedAt: 'text' },
  compression: { plainFields: ['tournamentId', 'settings'] },
};

/** A match's events, under the match's id. */
export const MATCH_EVENTS: Collection<{ _id: string; events: TimedEvent[] }> = {
  name: 'match_events',
  scope: 'public',
  indexes: [],
  times: { 'events.at': 'text' },
  compression: { plainFields: [] },
};
