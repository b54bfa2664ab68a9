import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { Page } from '../../shared/ui/page';
import { Paged } from '../../shared/ui/paged';
import { CURRENT_REFRESH_MS, TournamentList } from './tournament-list';
import { TOURNAMENT_WORDS } from '../../game/tournaments/words';

const TEXTS = defineTexts({
  en: {
    current: 'Open and running',
    noCurrent: 'No tournament is on. Organise one, for phones or with real cards.',
    past: 'Past tournaments',
    noPast: 'No public tournament has been played to the end yet.',
  },
  de: {
    current: 'Offen und laufend',
    noCurrent: 'Gerade läuft kein Turnier. Richte eines aus, fürs Handy oder mit echten Karten.',
    past: 'Vergangene Turniere',
    noPast: 'Noch wurde kein öffentliches Turnier zu Ende gespielt.',
  },
});

export default function TournamentsPage(): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  return (
    <Page
      title={words.tournaments}
      narrow
      actions={
        <Link className="button primary" href="/tournaments/new">
          <Trophy /> {words.organise}
        </Link>
      }
    >
      <section className="panel stack">
        <h2>{texts.current}</h2>
        <Paged
          queryKey={['tournaments', 'current', 'paged']}
          load={(after) => client.tournaments.current({ after })}
          refreshMs={CURRENT_REFRESH_MS}
          empty={texts.noCurrent}
        >
          {(found) => <TournamentList tournaments={found} />}
        </Paged>
      </section>
      <section className="panel stack">
        <h2>{texts.past}</h2>
        <Paged
          queryKey={['tournaments', 'past']}
          load={(after) => client.tournaments.past({ after })}
          empty={texts.noPast}
        >
          {(found) => <TournamentList tournaments={found} />}
        </Paged>
      </section>
    </Page>
  );
}
