import type { TournamentBrief } from '@gaigel/client';
import { skipToken, useQuery } from '@tanstack/react-query';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useTexts } from '../../shared/language/texts';
import { titleOf, TOURNAMENT_WORDS } from './words';
import { client } from '../../shared/session/client';

/** Loads enough of a tournament to name it on another page, which also works without it. */
export function useBrief(id: string | undefined): TournamentBrief | undefined {
  return useQuery({
    queryKey: ['tournament brief', id],
    queryFn: id === undefined ? skipToken : () => client.tournaments.brief(id),
  }).data;
}

/** Links from a hand or a match to its tournament. */
export function TournamentLink({ id }: { id: string }): ReactNode {
  const { tournament } = useTexts(TOURNAMENT_WORDS);
  const brief = useBrief(id);
  return (
    <p>
      <Trophy />{' '}
      <Link href={`/tournament/${id}`}>
        <bdi>{brief ? titleOf(brief) : tournament}</bdi>
      </Link>
    </p>
  );
}
