import type { SeasonStanding, SeasonTable } from '@gaigel/client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { useTexts } from '../../../shared/language/texts';
import { CLUB_WORDS, eveningNameOf, personNameOf } from '../words';
import { SEASON_TEXTS } from './season-texts';
import styles from './season.module.css';

/** An A4 sheet has room for this many columns of points. With still more evenings, the points are printed as a list. */
const PRINTED_COLUMNS = { portrait: 14, landscape: 26 };

function pointsOf({ points, counts }: SeasonStanding['results'][number]): string {
  return counts ? String(points) : `(${points})`;
}

export function SeasonStandings({ table: { evenings, standings } }: { table: SeasonTable }): ReactNode {
  const texts = useTexts(SEASON_TEXTS);
  const words = useTexts(CLUB_WORDS);
  const title = useTexts(TOURNAMENT_WORDS).standings;
  const counted = evenings
    .map((evening, index) => ({
      ...evening,
      number: index + 1,
      mark: evening.facts?.settings.cards === 'real' ? '°' : '',
    }))
    .filter(({ facts }) => facts?.phase === 'finished');
  const isLandscape = counted.length > PRINTED_COLUMNS.portrait;
  const isListing = counted.length > PRINTED_COLUMNS.landscape;
  const column = clsx('number', isListing && 'screen-only');

  function cellsOf({ results }: SeasonStanding): ReactNode {
    const byEvening = new Map(results.map((result) => [result.tournamentId, result]));
    const cells = counted.map((evening) => ({ ...evening, result: byEvening.get(evening.tournamentId) }));
    return (
      <>
        {cells.map(({ number, result }) => (
          <td
            key={number}
            className={clsx(column, !result?.counts && 'muted')}
            title={result && texts.result(result.place, result.score)}
          >
            {result ? pointsOf(result) : '–'}
          </td>
        ))}
        {isListing && (
          <td className={styles.listed}>
            {cells
              .flatMap(({ number, mark, result }) =>
                result ? `${number}${mark}:\u00a0${pointsOf(result)}` : [],
              )
              .join(', ')}
          </td>
        )}
      </>
    );
  }

  return (
    <div className={styles.scroller} role="region" aria-label={title} tabIndex={0}>
      <table
        className={clsx(
          'data-table',
          styles.table,
          isLandscape && styles.landscape,
          isListing && styles.listing,
        )}
      >
        <thead>
          <tr>
            <th className="number">{texts.place}</th>
            <th>{words.name}</th>
            {counted.map((evening) => (
              <th key={evening.number} className={column}>
                <Link
                  href={evening.link}
                  title={eveningNameOf(evening)}
                  aria-label={texts.evening(evening.number) + evening.mark}
                >
                  {evening.number}
                  {evening.mark}
                </Link>
              </th>
            ))}
            {isListing && <th className={styles.listed}>{texts.perEvening}</th>}
            <th className="number">{texts.total}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing, index) => (
            <tr key={index}>
              <td className="number">{standing.place ?? '–'}</td>
              <th scope="row">
                <bdi>{personNameOf(standing)}</bdi>{' '}
                {standing.memberId === null && <small className="muted">{words.guest}</small>}
              </th>
              {cellsOf(standing)}
              <td className="number">{standing.total}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
