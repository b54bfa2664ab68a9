import type { Tournament } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useFormats } from '../../../shared/language/formats';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { nameOfEntry } from '../entries';
import styles from '../panels.module.css';
import { roundNameIn } from '../../../game/tournaments/words';

const TEXTS = defineTexts({
  en: {
    title: 'Corrections',
    change: (from: number, to: number): string => `${to} instead of ${from}`,
    same: 'the score stays',
    erased: 'The reason was erased.',
    replaced: 'The entered result was replaced.',
  },
  de: {
    title: 'Korrekturen',
    change: (from, to) => `${to} statt ${from}`,
    same: 'die Wertung bleibt',
    erased: 'Der Grund wurde gelöscht.',
    replaced: 'Das eingetragene Ergebnis wurde ersetzt.',
  },
});

export function Corrections({ tournament }: { tournament: Tournament }): ReactNode {
  const { corrections } = tournament;
  const texts = useTexts(TEXTS);
  const { dateTime } = useFormats();
  if (corrections.length === 0) return null;
  return (
    <section className="panel stack" aria-label={texts.title}>
      <h2>{texts.title}</h2>
      <ul className={styles.lines}>
        {corrections.map(({ entry, round, from, to, reason, replacesResult, at }, index) => (
          <li key={index}>
            <p>
              <strong>
                <bdi>{nameOfEntry(tournament, entry)}</bdi>
              </strong>
              , {roundNameIn(tournament, round)}: {from === to ? texts.same : texts.change(from, to)}{' '}
              <small className="muted">· {dateTime(at)}</small>
            </p>
            {reason === null ? (
              <i>{replacesResult ? texts.replaced : texts.erased}</i>
            ) : (
              <q dir="auto">{reason}</q>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
