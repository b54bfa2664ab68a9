import type { Tournament, TournamentTable } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { client } from '../../shared/session/client';
import type { Loadable } from '../../shared/ui/loaded';

/**
 * Returns a round's tables. The tournament includes those of the latest round, and earlier ones are read again after a
 * correction.
 */
export function useTables(tournament: Tournament, round: number): Loadable<TournamentTable[]> {
  const { id, rounds, currentRound, corrections } = tournament;
  const isLatest = round === rounds.length;
  const earlier = useQuery({
    queryKey: ['tournament tables', id, rounds.length, corrections.length],
    queryFn: () => client.tournaments.tables(id),
    select: (all) => all[round - 1] ?? [],
    enabled: !isLatest,
  });
  return isLatest ? { data: currentRound!.tables, error: null, refetch: earlier.refetch } : earlier;
}
