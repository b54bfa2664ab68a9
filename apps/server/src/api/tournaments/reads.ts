import { PastTournaments } from '@gaigel/read-models';
import type { ReadStorage } from '../../transport/reading/serve-reads';

export interface TournamentReads {
  pastTournaments: PastTournaments;
}

export function tournamentReads({ readModels }: ReadStorage): TournamentReads {
  return { pastTournaments: new PastTournaments(readModels) };
}
