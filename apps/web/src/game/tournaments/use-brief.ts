import type { TournamentBrief } from '@gaigel/client';
import { skipToken, useQuery } from '@tanstack/react-query';
import { client } from '../../shared/session/client';

/** Enough to name a tournament on another page, which goes on without it. */
export function useBrief(id: string | undefined): TournamentBrief | undefined {
  return useQuery({
    queryKey: ['tournament brief', id],
    queryFn: id === undefined ? skipToken : () => client.tournaments.brief(id),
  }).data;
}
