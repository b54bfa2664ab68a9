import type { Entry, Tournament } from '@gaigel/client';
import clsx from 'clsx';
import { Download, Printer, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { addressOf } from '../../../shared/address/use-address';
import { CSV_SEPARATOR } from '../../../shared/language/formats';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { client } from '../../../shared/session/client';
import { hasEnded } from '../entries';
import { EntryNames } from './entry-names';
import styles from './standings.module.css';
import { TOURNAMENT_WORDS, withHalf } from '../../../game/tournaments/words';

export const OWN_ROW = 'own-row';

const TEXTS = defineTexts({
  en: {
    place: 'Place',
    names: { preisgaigel: 'Player', kreuzgaigel: 'Pair' },
    totals: { preisgaigel: 'Points', kreuzgaigel: 'Wins' },
    opponents: 'Opp.',
    opponentsMeaning:
      'Opp.: the wins of a pair’s opponents, which order pairs with as many wins. A bye counts as a virtual opponent who was level with the pair until then.',
    deciding: 'D',
    decidingMeaning: 'D: the deciding hand for first place, which adds to no score.',
    won: 'won',
    lost: 'lost',
    missed: '⊘: no move of their own in this round, and so no score.',
    running: 'Scores in italics are still growing.',
    links: 'A score leads to its hands and their replays.',
    print: 'Print',
    hands: 'All hands',
  },
  de: {
    place: 'Platz',
    names: { preisgaigel: 'Spieler', kreuzgaigel: 'Paar' },
    totals: { preisgaigel: 'Punkte', kreuzgaigel: 'Siege' },
    opponents: 'Geg.',
    opponentsMeaning:
      'Geg.: die Siege der Gegner. Sie entscheiden bei gleich vielen Siegen. Ein Freilos zählt wie ein Gegner, der bis dahin gleichauf lag.',
    deciding: 'E',
    decidingMeaning: 'E: das Entscheidungsspiel um den ersten Platz. Es bringt keine Punkte.',
    won: 'gewonnen',
    lost: 'verloren',
    missed: '⊘: kein eigener Zug in dieser Runde, darum keine Wertung.',
    running: 'Kursive Zahlen sind Zwischenstände.',
    links: 'Jede Zahl einer Runde führt zu ihren Spielen, zum Nachspielen.',
    print: 'Drucken',
    hands: 'Alle Spiele',
  },
});

function Score({ result }: { result: Entry['results'][number] }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { score, deciding, finished, bye, corrected, missed, matchId } = result;
  if (bye && !corrected) return <small>{words.bye}</small>;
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

export function Standings({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const separator = useTexts(CSV_SEPARATOR);
  const { id, settings, standings, rounds, myEntry, phase, corrections } = tournament;
  const { kind } = settings;
  const title = phase === 'finished' ? words.finalStandings : words.standings;
  const hasPairs = kind === 'kreuzgaigel';
  const legend = [
    hasPairs && texts.opponentsMeaning,
    rounds.some(({ deciding }) => deciding) && texts.decidingMeaning,
    standings.some(({ results }) => results.some(({ missed }) => missed)) && texts.missed,
    corrections.length > 0 && words.corrected,
    phase === 'playing' && texts.running,
  ];

  return (
    <section className="panel stack">
      <div className="row spread">
        <h2>{title}</h2>
        <div className="row screen-only">
          <button className="button small" onClick={() => print()}>
            <Printer /> {texts.print}
          </button>
          <a className="button small" href={client.exports.standingsLink(id, { separator })} download>
            <Download /> CSV
          </a>
        </div>
      </div>
      <div className={styles.scroller} role="region" aria-label={title} tabIndex={0}>
        <table className={`data-table ${styles.table}`}>
          <thead>
            <tr>
              <th className="number">
                <span aria-hidden>#</span>
                <span className="spoken">{texts.place}</span>
              </th>
              <th>{texts.names[kind]}</th>
              {rounds.map(({ number, deciding }) => (
                <th key={number} className="number">
                  <span aria-hidden>{deciding ? texts.deciding : `R${number}`}</span>
                  <span className="spoken">{deciding ? words.deciding : words.round(number)}</span>
                </th>
              ))}
              {hasPairs && <th className="number">{texts.opponents}</th>}
              <th className="number">{texts.totals[kind]}</th>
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
                      {result ? <Score result={result} /> : !deciding && '–'}
                    </td>
                  );
                })}
                {hasPairs && <td className="number muted">{withHalf(entry.tieBreak ?? 0)}</td>}
                <td className="number">{entry.score}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small className="muted">
        {legend.filter(Boolean).join(' ')} <span className="screen-only">{texts.links}</span>
      </small>
      <div className="screen-only">
        <Link className="button small" href={addressOf('/search', { tournament: id })}>
          <Search /> {texts.hands}
        </Link>
      </div>
    </section>
  );
}
