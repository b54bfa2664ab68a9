import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { TournamentList, useCurrentTournaments } from '../../features/tournaments/tournament-list';
import { TOURNAMENT_WORDS } from '../../game/tournaments/words';

const SHOWN = 3;

const TEXTS = defineTexts({ en: { all: 'All tournaments' }, de: { all: 'Alle Turniere' } });

/** Lists the current tournaments. The link to organise one is shown even if the list fails to load. */
export function TournamentsPanel(): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { data: current = [] } = useCurrentTournaments(SHOWN + 1);
  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>{words.tournaments}</h2>
        <Link className="button small" href="/tournaments/new">
          <Trophy /> {words.organise}
        </Link>
      </div>
      {current.length > 0 && <TournamentList tournaments={current.slice(0, SHOWN)} />}
      {current.length > SHOWN && <Link href="/tournaments">{texts.all}</Link>}
    </section>
  );
}
