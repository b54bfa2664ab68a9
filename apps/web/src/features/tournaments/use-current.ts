import type { TournamentSummary } from '@gaigel/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { client } from '../../shared/session/client';

/**
 * The list is polled, because it has no subscription and guests may be waiting for the evening's tournament to appear.
 */
export const CURRENT_REFRESH_MS = 15_000;

export function useCurrentTournaments(first: number): UseQueryResult<TournamentSummary[]> {
  return useQuery({
    queryKey: ['tournaments', 'current', first],
    queryFn: async () => (await client.tournaments.current({ first })).nodes,
    refetchInterval: CURRENT_REFRESH_MS,
  });
}
