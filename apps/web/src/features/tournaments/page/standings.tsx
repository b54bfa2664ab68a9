import type { Tournament } from '@gaigel/client';
import { Download, Printer, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { addressOf } from '../../../shared/address/use-address';
import { CSV_SEPARATOR } from '../../../shared/language/formats';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { hasRealCards } from '../formats';
import { printPath } from '../paths';
import { StandingsTable, standingsTitleOf } from './standings-table';

const TEXTS = defineTexts({
  en: { print: 'Print', hands: 'All hands' },
  de: { print: 'Drucken', hands: 'Alle Spiele' },
});

export function Standings({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const separator = useTexts(CSV_SEPARATOR);
  const { id, settings } = tournament;
  const isReal = hasRealCards(settings);

  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>{standingsTitleOf(tournament)}</h2>
        <div className="row screen-only">
          {isReal ? (
            <Link className="button small" href={printPath(id, 'standings')}>
              <Printer /> {texts.print}
            </Link>
          ) : (
            <button className="button small" onClick={() => print()}>
              <Printer /> {texts.print}
            </button>
          )}
          <a className="button small" href={client.exports.standingsLink(id, { separator })} download>
            <Download /> CSV
          </a>
        </div>
      </div>
      <StandingsTable tournament={tournament} />
      {!isReal && (
        <div className="screen-only">
          <Link className="button small" href={addressOf('/search', { tournament: id })}>
            <Search /> {texts.hands}
          </Link>
        </div>
      )}
    </section>
  );
}
