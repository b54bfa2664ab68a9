import type { GaigelClient, Tournament } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { client } from '../../shared/session/client';
import type { Loadable } from '../../shared/ui/loaded';
import { entrantsOf } from './entries';
import { hasRealCards } from './formats';

export type Codes = Awaited<ReturnType<GaigelClient['tournaments']['codes']>>;

export function mayListCodes({ canOrganise, closed, settings }: Tournament): boolean {
  return canOrganise && !closed && hasRealCards(settings);
}

/** Loads the secret codes for an organiser, and again after each draw, entry and claim. */
export function useCodes(tournament: Tournament): Loadable<Codes> {
  const { id, rounds } = tournament;
  const unclaimed = entrantsOf(tournament).flatMap(({ playerId, claimed }) => (claimed ? [] : playerId));
  return useQuery({
    queryKey: ['tournament codes', id, rounds.length, unclaimed.sort()],
    queryFn: () => client.tournaments.codes(id),
    enabled: mayListCodes(tournament),
    gcTime: 0,
  });
}
