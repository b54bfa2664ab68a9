import type { SeasonTable } from '@gaigel/client';
import { useQuery } from '@tanstack/react-query';
import { Download, Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'wouter';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { CSV_SEPARATOR, useFormats } from '../../../shared/language/formats';
import { useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { Empty, Loaded } from '../../../shared/ui/loaded';
import { Page } from '../../../shared/ui/page';
import clubStyles from '../clubs.module.css';
import { CLUB_REFRESH_MS } from '../use-club';
import { clubNameOf, eveningNameOf, rulesSummaryOf, seasonNameOf } from '../words';
import { ChangeSeasonButton } from './season-dialog';
import { SeasonStandings } from './season-standings';
import { SEASON_TEXTS } from './season-texts';
import styles from './season.module.css';

function Legend({ table: { season, standings } }: { table: SeasonTable }): ReactNode {
  const texts = useTexts(SEASON_TEXTS);
  const { scoring, placePoints } = season.rules;
  const results = standings.flatMap((standing) => standing.results);
  const notes = [
    scoring === 'places' && texts.placePoints(placePoints.join(', ')),
    results.some(({ counts }) => !counts) && texts.dropped,
    standings.some(({ place }) => place === null) && texts.unranked,
    results.some(({ entered }) => entered) && texts.entered,
  ];
  return <small className="muted">{notes.filter(Boolean).join(' ')}</small>;
}

function Evenings({ table: { evenings } }: { table: SeasonTable }): ReactNode {
  const texts = useTexts(SEASON_TEXTS);
  const { phases, players } = useTexts(TOURNAMENT_WORDS);
  const { date } = useFormats();
  return (
    <section className={`panel stack ${styles.evenings}`}>
      <h2>{texts.evenings}</h2>
      <ol>
        {evenings.map((evening, index) => {
          const { tournamentId, link, facts } = evening;
          const status = facts?.phase === 'cancelled' ? texts.notCounted : texts.notYet;
          return (
            <li key={tournamentId}>
              {texts.evening(index + 1)}
              {facts?.settings.cards === 'real' && '°'}:{' '}
              <Link href={link}>
                <bdi>{eveningNameOf(evening)}</bdi>
              </Link>{' '}
              {facts && (
                <span className="muted">
                  {date(facts.date)} ·{' '}
                  {facts.phase === 'finished'
                    ? players(facts.playerCount)
                    : `${phases[facts.phase]}, ${status}`}
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Overview({ table, readAt }: { table: SeasonTable; readAt: number }): ReactNode {
  const texts = useTexts(SEASON_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const separator = useTexts(CSV_SEPARATOR);
  const { date } = useFormats();
  const { club, season, evenings, standings } = table;
  const isIncomplete = evenings.some(({ facts }) => facts === null);
  return (
    <div className={`stack ${styles.sheet}`}>
      <p className={clubStyles.subtitle}>
        <Link href={club.link}>
          <bdi>{clubNameOf(club)}</bdi>
        </Link>{' '}
        <span className="muted">
          · {rulesSummaryOf(season.rules)} · {texts.asOf(date(new Date(readAt)))}
        </span>
      </p>
      {isIncomplete && (
        <p className={clubStyles.notice} role="alert">
          {texts.missing}
        </p>
      )}
      <section className="panel stack">
        <div className="row spread screen-only">
          <h2>{words.standings}</h2>
          <div className="row">
            <button className="button small" onClick={() => print()}>
              <Printer /> {texts.print}
            </button>
            {!isIncomplete && (
              <a
                className="button small"
                href={client.exports.seasonLink(club.id, season.id, { separator })}
                download
              >
                <Download /> CSV
              </a>
            )}
          </div>
        </div>
        {standings.length === 0 ? <Empty>{texts.none}</Empty> : <SeasonStandings table={table} />}
        <Legend table={table} />
        {club.canOrganise && standings.some(({ memberId }) => memberId === null) && (
          <small className="muted screen-only">{texts.guests}</small>
        )}
      </section>
      {evenings.length > 0 && <Evenings table={table} />}
    </div>
  );
}

export default function SeasonPage(): ReactNode {
  const { id, seasonId } = useParams<{ id: string; seasonId: string }>();
  const loaded = useQuery({
    queryKey: ['clubs', 'season', id, seasonId],
    queryFn: () => client.clubs.seasonTable(id, seasonId),
    refetchInterval: CLUB_REFRESH_MS,
  });
  const table = loaded.error ? undefined : loaded.data;
  return (
    <Page
      title={seasonNameOf(table?.season ?? { name: null })}
      actions={table?.club.canOrganise && <ChangeSeasonButton club={table.club} season={table.season} />}
    >
      <Loaded from={loaded}>{(found) => <Overview table={found} readAt={loaded.dataUpdatedAt} />}</Loaded>
    </Page>
  );
}
