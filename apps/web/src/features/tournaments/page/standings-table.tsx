import type { Entry, Tournament } from '@gaigel/client';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { currentTexts, defineTexts, useTexts } from '../../../shared/language/texts';
import { hasEnded } from '../entries';
import { hasPairs, hasRealCards, hasTieBreak, isDecidingHand, type Round, sumsScores } from '../formats';
import { EntryNames } from './entry-names';
import styles from './standings.module.css';
import { roundNameIn, TOURNAMENT_WORDS, withHalf } from '../../../game/tournaments/words';

export const OWN_ROW = 'own-row';

const TEXTS = defineTexts({
  en: {
    place: 'Place',
    player: 'Player',
    pair: 'Pair',
    totals: { prizePoints: 'Points', matchesWon: 'Wins', handsWon: 'Hands won', stakes: 'Stakes' },
    opponents: 'Opp.',
    opponentsMeaning:
      'Opp.: the wins of a pair’s opponents, which order pairs with as many wins. A bye counts as a virtual opponent who was level with the pair until then.',
    deciding: 'D',
    decidingMeaning: 'D: a deciding hand for a shared place, which adds to no score.',
    stage: (size: number): string => (size > 4 ? 'QF' : size > 2 ? 'SF' : 'F'),
    playOffMeaning: 'The play-off up to the final (F) decides the first places, and adds to no score.',
    byeMeaning: 'A bye is worth the average of its round.',
    awaited: '…: the result is still to come.',
    won: 'won',
    lost: 'lost',
    missed: '⊘: no move of their own in this round, and so no score.',
    running: 'Scores in italics are still growing.',
    links: 'A score leads to its hands and their replays.',
  },
  de: {
    place: 'Platz',
    player: 'Spieler',
    pair: 'Paar',
    totals: { prizePoints: 'Punkte', matchesWon: 'Siege', handsWon: 'Gew. Spiele', stakes: 'Punkte' },
    opponents: 'Geg.',
    opponentsMeaning:
      'Geg.: die Siege der Gegner. Sie entscheiden bei gleich vielen Siegen. Ein Freilos zählt wie ein Gegner, der bis dahin gleichauf lag.',
    deciding: 'E',
    decidingMeaning: 'E: ein Entscheidungsspiel um einen geteilten Platz. Es bringt keine Punkte.',
    stage: (size) => (size > 4 ? 'VF' : size > 2 ? 'HF' : 'F'),
    playOffMeaning:
      'Die Endrunde bis zum Finale (F) entscheidet über die ersten Plätze und bringt keine Punkte.',
    byeMeaning: 'Ein Freilos bringt den Durchschnitt seiner Runde.',
    awaited: '…: Das Ergebnis steht noch aus.',
    won: 'gewonnen',
    lost: 'verloren',
    missed: '⊘: kein eigener Zug in dieser Runde, darum keine Wertung.',
    running: 'Kursive Zahlen sind Zwischenstände.',
    links: 'Jede Zahl einer Runde führt zu ihren Spielen, zum Nachspielen.',
  },
});

interface ScoreProps {
  settings: Tournament['settings'];
  result: Entry['results'][number];
}

function Score({ settings, result }: ScoreProps): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { score, deciding, finished, bye, corrected, missed, matchId } = result;
  if (bye && !corrected)
    return (
      <>
        <small>{words.bye}</small>
        {sumsScores(settings) && !deciding && ` ${score}`}
      </>
    );
  if (!finished && hasRealCards(settings)) return '…';
  const verdict = (
    <span role="img" aria-label={score > 0 ? texts.won : texts.lost}>
      {score > 0 ? '✓' : '✗'}
    </span>
  );
  const played = deciding ? (finished ? verdict : '…') : score;
  const shown = (
    <>
      {missed ? (
        <span role="img" aria-label={words.noMove}>
          ⊘
        </span>
      ) : (
        played
      )}
      {corrected && '*'}
    </>
  );
  return (
    <span className={clsx(!finished && styles.running)}>
      {matchId ? <Link href={`/match/${matchId}`}>{shown}</Link> : shown}
    </span>
  );
}

export function standingsTitleOf({ phase }: Tournament): string {
  return currentTexts(TOURNAMENT_WORDS)[phase === 'finished' ? 'finalStandings' : 'standings'];
}

/** Shows the standings with the legend of their marks, on the screen and on paper. */
export function StandingsTable({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { settings, standings, rounds, myEntry, phase, corrections } = tournament;
  const title = standingsTitleOf(tournament);
  const isReal = hasRealCards(settings);
  const showsTieBreak = hasTieBreak(tournament);
  const results = standings.flatMap((entry) => entry.results);
  const legend = [
    isReal && words.enteredMeaning,
    showsTieBreak && texts.opponentsMeaning,
    sumsScores(settings) && results.some(({ bye, deciding }) => bye && !deciding) && texts.byeMeaning,
    rounds.some(({ playOff }) => playOff !== null) && texts.playOffMeaning,
    rounds.some(isDecidingHand) && texts.decidingMeaning,
    results.some(({ missed }) => missed) && texts.missed,
    corrections.length > 0 && words.corrected,
    phase === 'playing' && (isReal ? texts.awaited : texts.running),
  ];
  const headOf = ({ number, deciding, playOff }: Round): string =>
    playOff !== null ? texts.stage(playOff) : deciding ? texts.deciding : `R${number}`;

  return (
    <>
      <div className={styles.scroller} role="region" aria-label={title} tabIndex={0}>
        <table className={`data-table ${styles.table}`}>
          <thead>
            <tr>
              <th className="number">
                <span aria-hidden>#</span>
                <span className="spoken">{texts.place}</span>
              </th>
              <th>{hasPairs(settings) ? texts.pair : texts.player}</th>
              {rounds.map((round) => (
                <th key={round.number} className="number">
                  <span aria-hidden>{headOf(round)}</span>
                  <span className="spoken">{roundNameIn(tournament, round.number)}</span>
                </th>
              ))}
              {showsTieBreak && <th className="number">{texts.opponents}</th>}
              <th className="number">{texts.totals[settings.scoring]}</th>
            </tr>
          </thead>
          <tbody>
            {standings.map((entry) => (
              <tr
                key={entry.number}
                {...(entry.number === myEntry?.number && {
                  id: OWN_ROW,
                  className: styles.mine,
                  tabIndex: -1,
                })}
              >
                <td className="number">{entry.place ?? '–'}</td>
                <th scope="row">
                  <EntryNames entry={entry} isOver={hasEnded(tournament)} />
                </th>
                {rounds.map(({ number, deciding }) => {
                  const result = entry.results.find(({ round }) => round === number);
                  return (
                    <td key={number} className="number">
                      {result ? <Score {...{ settings, result }} /> : !deciding && '–'}
                    </td>
                  );
                })}
                {showsTieBreak && <td className="number muted">{withHalf(entry.tieBreak ?? 0)}</td>}
                <td className="number">{entry.score}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small className="muted">
        {legend.filter(Boolean).join(' ')} {!isReal && <span className="screen-only">{texts.links}</span>}
      </small>
    </>
  );
}
