import type { TournamentBrief } from '@gaigel/client';
import { skipToken, useQuery } from '@tanstack/react-query';
import { client } from '../../shared/session/client';

/** Loads enough of a tournament to name it on another page, which also works without it. */
export function useBrief(id: string | undefined): TournamentBrief | undefined {
  return useQuery({
    queryKey: ['tournament brief', id],
    queryFn: id === undefined ? skipToken : () => client.tournaments.brief(id),
  }).data;
}
