import type { ExportFormat, ExportOptions, ExportRows, ExportSearch } from '@gaigel/client';
import { type ReactNode, useState } from 'react';
import { CSV_SEPARATOR } from '../../shared/language/formats';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { client } from '../../shared/session/client';
import { useMe } from '../../shared/session/session';
import { download } from '../../shared/ui/download';
import { useAction } from '../../shared/ui/use-action';
import styles from './export-buttons.module.css';

const FORMATS: [ExportFormat, string][] = [
  ['csv', 'CSV'],
  ['jsonl', 'JSON Lines'],
  ['parquet', 'Parquet'],
];
const ROWS: ExportRows[] = ['hands', 'moves', 'seats', 'matches'];

const TEXTS = defineTexts({
  en: {
    label: 'Download all',
    rows: 'Rows',
    rowNames: { hands: 'Hands', moves: 'Moves', seats: 'Seats', matches: 'Matches' },
    withPrivate: 'with your private ones',
  },
  de: {
    label: 'Alle herunterladen',
    rows: 'Zeilen',
    rowNames: { hands: 'Spiele', moves: 'Züge', seats: 'Plätze', matches: 'Partien' },
    withPrivate: 'mit deinen privaten',
  },
});

/** A token adds private hands to any export, so it is sent only where the search shows them too. */
function showsPrivateHands({ playerId, matchId, filter }: ExportSearch, myId: string): boolean {
  if (filter?.visibility) return filter.visibility === 'private';
  return Boolean(matchId) || [playerId, filter?.partnerId, filter?.opponentId].includes(myId);
}

interface ExportButtonsProps {
  search: ExportSearch;
  /** Fixes what a row of the export is. Without it, the user chooses. */
  only?: ExportRows;
}

export function ExportButtons({ search, only }: ExportButtonsProps): ReactNode {
  const texts = useTexts(TEXTS);
  const separator = useTexts(CSV_SEPARATOR);
  const me = useMe();
  const { run, isBusy } = useAction();
  const [chosen, choose] = useState<ExportRows>('hands');
  const rows = only ?? chosen;
  const needsToken = me !== null && showsPrivateHands(search, me.id);
  const optionsFor = (format: ExportFormat): ExportOptions =>
    format === 'csv' ? { rows, separator } : { rows };

  async function save(format: ExportFormat): Promise<void> {
    const file = await client.exports.file(search, format, optionsFor(format));
    download(`gaigel-${rows}.${format}`, file.type, file);
  }

  return (
    <div className="row" role="group" aria-label={texts.label}>
      <span className="muted">{texts.label}:</span>
      {!only && (
        <select
          className={styles.rows}
          aria-label={texts.rows}
          value={rows}
          onChange={({ target }) => choose(ROWS[target.selectedIndex]!)}
        >
          {ROWS.map((each) => (
            <option key={each} value={each}>
              {texts.rowNames[each]}
            </option>
          ))}
        </select>
      )}
      <span className="row">
        {FORMATS.map(([format, name]) =>
          needsToken ? (
            <button
              key={format}
              className="button small"
              aria-disabled={isBusy}
              onClick={() => run(() => save(format))}
            >
              {name}
            </button>
          ) : (
            <a
              key={format}
              className="button small"
              href={client.exports.link(search, format, optionsFor(format))}
              download
            >
              {name}
            </a>
          ),
        )}
      </span>
      {needsToken && <small className="muted">{texts.withPrivate}</small>}
    </div>
  );
}
