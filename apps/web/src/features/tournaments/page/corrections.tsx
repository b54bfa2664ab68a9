import type { Tournament } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useFormats } from '../../../shared/language/formats';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { nameOf } from '../../../shared/ui/player-name';
import { entryName } from '../entries';
import styles from '../panels.module.css';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';

const TEXTS = defineTexts({
  en: {
    title: 'Corrections',
    change: (from: number, to: number): string => `${to} instead of ${from}`,
    erased: 'The reason was erased.',
  },
  de: {
    title: 'Korrekturen',
    change: (from, to) => `${to} statt ${from}`,
    erased: 'Der Grund wurde gelöscht.',
  },
});

export function Corrections({
  tournament: { corrections, standings },
}: {
  tournament: Tournament;
}): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { dateTime } = useFormats();
  if (corrections.length === 0) return null;
  return (
    <section className="panel stack" aria-label={texts.title}>
      <h2>{texts.title}</h2>
      <ul className={styles.lines}>
        {corrections.map(({ entry, round, from, to, reason, at }, index) => {
          const whose = standings.find(({ number }) => number === entry);
          return (
            <li key={index}>
              <p>
                <strong>
                  <bdi>{whose ? entryName(whose) : nameOf({})}</bdi>
                </strong>
                , {words.round(round)}: {texts.change(from, to)}{' '}
                <small className="muted">· {dateTime(at)}</small>
              </p>
              {reason === null ? <i>{texts.erased}</i> : <q dir="auto">{reason}</q>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
