import type { Tournament, TournamentTable } from '@gaigel/client';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { client } from '../../shared/session/client';
import type { Loadable } from '../../shared/ui/loaded';
import { useLive } from '../../shared/session/use-live';
import { withNamesakesApart } from './entries';

/**
 * Follows the tournament in the address. Its last value is kept while a visitor becomes a guest, so that their form
 * stays mounted.
 */
export function useTournament(): Loadable<Tournament> {
  const { id } = useParams<{ id: string }>();
  const followed = useLive(['tournament', id], () => client.tournaments.follow(id));
  const [latest, setLatest] = useState(followed.data);
  if (followed.data && followed.data !== latest) setLatest(followed.data);
  const shown = followed.data ?? latest;
  return { ...followed, data: useMemo(() => shown && withNamesakesApart(shown), [shown]) };
}

export function useInviteCode(): string | null {
  return useSearchParams()[0].get('invite');
}

/**
 * Returns the path that lets others enter, or null if it needs an invite code that neither the viewer nor the address
 * has.
 */
export function useEntryPath({ link, settings }: Tournament): string | null {
  const invite = useInviteCode();
  if (settings.access === 'public' || link.includes('?')) return link;
  return invite && `${link}?${new URLSearchParams({ invite }).toString()}`;
}

export function useWholeLink(path: string): Loadable<string> {
  return useQuery({ queryKey: ['link', path], queryFn: () => client.links.toPath(path) });
}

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
    placeholderData: keepPreviousData,
  });
  return isLatest ? { data: currentRound!.tables, error: null, refetch: earlier.refetch } : earlier;
}
