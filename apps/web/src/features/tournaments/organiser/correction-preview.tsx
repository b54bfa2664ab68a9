import type { CorrectionPreview, Tournament } from '@gaigel/client';
import type { ReactNode } from 'react';
import { currentTexts, useTexts } from '../../../shared/language/texts';
import { nameOfEntry } from '../entries';
import styles from '../panels.module.css';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { CORRECTION_TEXTS } from './correction-texts';
import { listOf } from './sentences';

const MAX_LISTED = 8;

interface PreviewProps {
  tournament: Tournament;
  preview: CorrectionPreview;
}

function consequencesOf({ tournament, preview }: PreviewProps): string {
  const texts = currentTexts(CORRECTION_TEXTS);
  const { phase, currentRound } = tournament;
  const { leaders, leadersBefore, upcoming, upcomingBefore } = preview;
  const hasNewLeaders = leaders.join() !== leadersBefore.join();
  const names = listOf(leaders.map((entry) => nameOfEntry(tournament, entry)));
  return [
    hasNewLeaders ? leaders.length > 0 && texts.leaders(names) : texts.sameLeaders,
    hasNewLeaders && leaders.length > 1 && phase === 'finished' && texts.shared,
    hasNewLeaders && phase === 'playing' && currentRound?.deciding && texts.decidingRuns,
    upcoming === 'decidingRound' && texts.decidingNeeded,
    upcoming === 'end' && upcomingBefore === 'decidingRound' && texts.decidingDropped,
    upcoming === 'end' && texts.endWaits,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Shows what a correction would do to the standings and to the next step. */
export function Preview({ tournament, preview }: PreviewProps): ReactNode {
  const texts = useTexts(CORRECTION_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { changes } = preview;
  const listed = changes.filter(
    ({ score, scoreBefore }, index) => index < MAX_LISTED || score !== scoreBefore,
  );
  const placeOf = (place: number | null): string => (place === null ? '–' : words.place(place));
  return (
    <>
      {changes.length === 0 ? (
        <p>{texts.noChange}</p>
      ) : (
        <ul className={styles.lines}>
          {listed.map(({ entry, score, scoreBefore, place, placeBefore }) => (
            <li key={entry}>
              <strong>
                <bdi>{nameOfEntry(tournament, entry)}</bdi>
              </strong>
              <p>
                {score !== scoreBefore && `${scoreBefore} → `}
                {words.score(tournament.settings.scoring, score)} ·{' '}
                {place !== placeBefore && `${placeOf(placeBefore)} → `}
                {placeOf(place)}
              </p>
            </li>
          ))}
        </ul>
      )}
      {listed.length < changes.length && (
        <p className="muted">{texts.others(changes.length - listed.length)}</p>
      )}
      <p role="status">
        <strong>{consequencesOf({ tournament, preview })}</strong>
      </p>
    </>
  );
}
