import type { Club } from '@gaigel/client';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useParams } from 'wouter';
import { client, queries } from '../../shared/session/client';

/** A club has no subscription, so what several organisers change at once is polled. */
export const CLUB_REFRESH_MS = 30_000;

/** Loads the club in the address. */
export function useClub(): UseQueryResult<Club> {
  const { id } = useParams<{ id: string }>();
  return useQuery({ queryKey: ['clubs', 'club', id], queryFn: () => client.clubs.view(id) });
}

/** Waits for a change to a club, and until everything that the page shows of clubs has been read again. */
export async function changing<Outcome>(change: Promise<Outcome>): Promise<Outcome> {
  const outcome = await change;
  await queries.invalidateQueries({ queryKey: ['clubs'] });
  return outcome;
}
