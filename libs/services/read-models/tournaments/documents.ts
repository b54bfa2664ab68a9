import type { Collection, Index } from '@gaigel/store';
import type { PublicTournament } from '@gaigel/tournaments';
import { upcastTournamentSettings } from '@gaigel/upcasters';

export interface TournamentDocument extends Omit<PublicTournament, 'id'> {
  _id: string;
  /** The standings are stored for BI tools. The API works them out from the rounds. */
  standings: { entry: number; place: number | null; score: number; playerIds: string[] }[];
  /** Whether the tournament is listed among the past ones, for which it must be public and played to its end. */
  listed: boolean;
  /** The accounts of the organiser and of all entrants. */
  playerIds: string[];
  /** The players who have a place, if the tournament was played to its end. */
  placedIds: string[];
  /** These take the place of `placedIds` where a link from a profile would give away a club or typed names. */
  privatelyPlacedIds: string[];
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

/** An older release's documents are served until they are rebuilt, and lack the later settings and the club. */
export function toTournament(document: TournamentDocument): PublicTournament {
  const { _id, standings, listed, playerIds, placedIds, privatelyPlacedIds, sortKey, ...fields } = document;
  return {
    id: _id,
    ...fields,
    settings: upcastTournamentSettings(fields.settings),
    clubId: fields.clubId ?? null,
  };
}
