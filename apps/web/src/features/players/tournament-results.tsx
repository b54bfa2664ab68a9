import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Note } from '../../shared/charts/chart-card';
import { useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { TournamentList } from '../tournaments/tournament-list';
import { TOURNAMENT_WORDS } from '../../game/tournaments/words';
import { Paged } from '../../shared/ui/paged';
import { PROFILE_TEXTS } from './profile-texts';

const PAGE_SIZE = 5;

/** Lists a player's tournament results, and renders nothing if there are none. */
export function TournamentResults({ playerId }: { playerId: string }): ReactNode {
  const words = useTexts(TOURNAMENT_WORDS);
  const texts = useTexts(PROFILE_TEXTS);
  const latest = useQuery({
    queryKey: ['tournaments', 'latest of', playerId],
    queryFn: () => client.tournaments.resultsOf(playerId, { first: 1 }),
  });
  if (!latest.error && !latest.data?.nodes.length) return null;
  return (
    <section className="panel stack">
      <h2>{words.tournaments}</h2>
      <Note>{texts.tournamentsNote}</Note>
      <Paged
        queryKey={['tournaments', 'results of', playerId]}
        load={(after) => client.tournaments.resultsOf(playerId, { first: PAGE_SIZE, after })}
        empty={null}
      >
        {(found) => <TournamentList tournaments={found} />}
      </Paged>
    </section>
  );
}
