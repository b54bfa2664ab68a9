import type { Tournament } from '@gaigel/client';
import { Medal, Trophy } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { defineTexts, useTexts } from '../../shared/language/texts';
import { entryName, isCorrected } from './entries';
import { hasPairs } from './formats';
import styles from './podium.module.css';
import { TOURNAMENT_WORDS } from '../../game/tournaments/words';

const PLACES = [1, 2, 3];
/** A step names this many players, and counts the other entries. */
const MAX_NAMED = 4;

const TEXTS = defineTexts({
  en: { title: 'Winners', more: (count: number): string => `and ${count} more` },
  de: { title: 'Sieger', more: (count) => `und ${count} mehr` },
});

/** Shows the first three places, where tied entries share a step. The podium scales with the font size around it. */
export function Podium({ tournament: { standings, settings } }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const named = hasPairs(settings) ? MAX_NAMED / 2 : MAX_NAMED;
  return (
    <ol className={styles.podium} aria-label={texts.title}>
      {PLACES.map((place) => {
        const entries = standings.filter((entry) => entry.place === place);
        return (
          entries[0] && (
            <li key={place} data-place={place}>
              {place === 1 ? <Trophy /> : <Medal />}
              <div>
                <p>
                  {words.place(place)} · {words.score(settings.scoring, entries[0].score)}
                  {entries.some(isCorrected) && <span title={words.corrected}>*</span>}
                </p>
                <strong>
                  {entries.slice(0, named).map((entry, index) => (
                    <Fragment key={entry.number}>
                      {index > 0 && ' '}
                      <bdi>
                        {entryName({
                          ...entry,
                          players: entry.players.filter(({ sharesPlace }) => sharesPlace),
                        })}
                        {index < Math.min(entries.length, named) - 1 && ','}
                      </bdi>
                    </Fragment>
                  ))}
                  {entries.length > named && ` ${texts.more(entries.length - named)}`}
                </strong>
              </div>
            </li>
          )
        );
      })}
    </ol>
  );
}
