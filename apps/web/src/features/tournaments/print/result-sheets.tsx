import type { Tournament } from '@gaigel/client';
import type { ReactNode } from 'react';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { useTexts } from '../../../shared/language/texts';
import { entryName, isCorrected } from '../entries';
import { hasRealCards } from '../formats';
import { PRIZE_PLACES } from '../organiser/ties';
import { StandingsTable, standingsTitleOf } from '../page/standings-table';
import { progressOf } from '../progress';
import { PRINT_TEXTS } from './print-texts';
import styles from './print.module.css';
import { Sheet } from './sheet';

export function StandingsSheet({ tournament }: { tournament: Tournament }): ReactNode {
  const stage = tournament.phase === 'finished' ? undefined : progressOf(tournament);
  return (
    <Sheet tournament={tournament} title={standingsTitleOf(tournament)} stage={stage}>
      <div className={styles.standings}>
        <StandingsTable tournament={tournament} />
      </div>
    </Sheet>
  );
}

export function WinnersSheet({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(PRINT_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { standings, settings, rounds } = tournament;
  const winners = standings.filter(({ place }) => place !== null && place <= PRIZE_PLACES);
  const notes = [
    rounds.some(({ deciding }) => deciding) && texts.decided,
    hasRealCards(settings) && words.enteredMeaning,
    winners.some(isCorrected) && words.corrected,
  ];
  return (
    <Sheet tournament={tournament} title={texts.sheets.winners}>
      <ol className={styles.winners} aria-label={texts.sheets.winners}>
        {[...new Set(winners.map(({ place }) => place!))].map((place) => {
          const entries = winners.filter((entry) => entry.place === place);
          return (
            <li key={place} data-place={place}>
              <p>
                {words.place(place)} · {words.score(settings.scoring, entries[0]!.score)}
                {entries.some(isCorrected) && '*'}
              </p>
              {entries.map((entry) => (
                <bdi key={entry.number}>
                  {entryName({ ...entry, players: entry.players.filter(({ sharesPlace }) => sharesPlace) })}
                </bdi>
              ))}
            </li>
          );
        })}
      </ol>
      <small>{notes.filter(Boolean).join(' ')}</small>
    </Sheet>
  );
}
