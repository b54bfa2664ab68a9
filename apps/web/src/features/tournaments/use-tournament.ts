import type { Tournament } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { useParams, useSearchParams } from 'wouter';
import { client } from '../../shared/session/client';
import type { Loadable } from '../../shared/ui/loaded';
import { useLive } from '../../shared/session/use-live';
import { withNamesakesApart } from './entries';

/** The one in the address, as it changes. It stays while a visitor turns into a guest, and so does their form. */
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

/** The path that lets others enter. Null if it takes an invite code, and neither viewer nor address has one. */
export function useEntryPath({ link, settings }: Tournament): string | null {
  const invite = useInviteCode();
  if (settings.access === 'public' || link.includes('?')) return link;
  return invite && `${link}?${new URLSearchParams({ invite }).toString()}`;
}

export function useWholeLink(path: string): Loadable<string> {
  return useQuery({ queryKey: ['link', path], queryFn: () => client.links.toPath(path) });
}
