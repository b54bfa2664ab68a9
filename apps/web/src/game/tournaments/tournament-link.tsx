import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useTexts } from '../../shared/language/texts';
import { useBrief } from './use-brief';
import { titleOf, TOURNAMENT_WORDS } from './words';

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
