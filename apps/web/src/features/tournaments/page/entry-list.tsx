import type { Tournament } from '@gaigel/client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { Empty } from '../../../shared/ui/loaded';
import { entrantsOf, isHere, singlesIn } from '../entries';
import { EntryNames } from './entry-names';
import styles from './standings.module.css';

const TEXTS = defineTexts({
  en: {
    title: 'Players',
    here: (here: number, all: number): string => `${here} of ${all} checked in`,
    nobody: 'Nobody has entered yet.',
    single: 'no partner yet',
  },
  de: {
    title: 'Teilnehmer',
    here: (here, all) => `${here} von ${all} eingecheckt`,
    nobody: 'Noch hat sich niemand eingetragen.',
    single: 'noch ohne Partner',
  },
});

/** Lists the entries before the start, in the order in which they entered. */
export function EntryList({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const { standings, myEntry, playerCount } = tournament;
  const singles = singlesIn(tournament);
  return (
    <section className="panel stack" aria-label={texts.title}>
      <div className="row spread">
        <h2>{texts.title}</h2>
        {playerCount > 0 && (
          <span className="muted">
            {texts.here(entrantsOf(tournament).filter(isHere).length, playerCount)}
          </span>
        )}
      </div>
      {playerCount === 0 ? (
        <Empty>{texts.nobody}</Empty>
      ) : (
        <ul className={styles.entries}>
          {standings.map((entry) => (
            <li key={entry.number} className={clsx(entry.number === myEntry?.number && styles.mine)}>
              <span className="muted">{entry.number}</span>
              <div>
                <EntryNames entry={entry} />
                {singles.includes(entry) && <i className="muted">{texts.single}</i>}
              </div>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
