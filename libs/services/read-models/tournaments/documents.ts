import type { Collection, Index } from '@gaigel/store';
import type { PublicTournament } from '@gaigel/tournaments';

export interface TournamentDocument extends Omit<PublicTournament, 'id'> {
  _id: string;
  /** The standings are stored for BI tools. The API works them out from the rounds. */
  standings: { entry: number; place: number | null; score: number; playerIds: string[] }[];
  /** Whether the tournament is listed among the past ones, for which it must be public and played to its end. */
  listed: boolean;
  /** The organiser and all entrants. */
  playerIds: string[];
  /** The players who have a place, if the tournament was played to its end. */
  placedIds: string[];
  sortKey: string;
}

export const TOURNAMENT_INDEXES = {
  listed: { fields: ['listed', 'sortKey'] },
  player: { fields: ['playerIds', 'sortKey'], arrayField: 'playerIds' },
  placed: { fields: ['placedIds', 'sortKey'], arrayField: 'placedIds' },
} satisfies Record<string, Index>;

/** The tournaments that have ended. */
export const TOURNAMENTS: Collection<TournamentDocument> = {
  name: 'tournaments',
  scope: 'public',
  indexes: Object.values(TOURNAMENT_INDEXES),
  times: { createdAt: 'milliseconds', 'corrections.at': 'milliseconds', 'ending.at': 'milliseconds' },
};

export function toTournament(document: TournamentDocument): PublicTournament {
  const { _id, standings, listed, playerIds, placedIds, sortKey, ...fields } = document;
  return { id: _id, ...fields };
}
