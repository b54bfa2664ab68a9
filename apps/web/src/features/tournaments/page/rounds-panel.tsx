import type { Tournament, TournamentTable } from '@gaigel/client';
import clsx from 'clsx';
import { Crown, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import { ARCHIVE_TEXTS } from '../../archive/archive-texts';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { Loaded } from '../../../shared/ui/loaded';
import { hasEnded, nameOfEntry, nameOfSide } from '../entries';
import { hasRealCards, unitNameOf } from '../formats';
import { RoundChoice } from '../round-choice';
import { CloseTableDialog } from '../organiser/close-table-dialog';
import styles from '../panels.module.css';
import { progressAt } from '../progress';
import { useTables } from '../use-tournament';
import { TOURNAMENT_WORDS } from '../../../game/tournaments/words';

const TEXTS = defineTexts({
  en: {
    title: 'Tables',
    play: 'Play',
    watch: 'Watch',
    hands: 'Hands',
    close: (table: number): string => `Close table ${table}`,
  },
  de: {
    title: 'Tische',
    play: 'Spielen',
    watch: 'Zuschauen',
    hands: 'Spiele',
    close: (table) => `Tisch ${table} beenden`,
  },
});

function TableCard({ tournament, table }: { tournament: Tournament; table: TournamentTable }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { winner } = useTexts(ARCHIVE_TEXTS);
  const [isClosing, setClosing] = useState(false);
  const { number, tableId, matchId, finished, sides } = table;
  const { myEntry, myTable, canOrganise, settings } = tournament;
  const mayClose = canOrganise && !hasRealCards(settings) && !finished && !hasEnded(tournament);
  const liveLink = tableId && {
    href: `/table/${tableId}`,
    text: tableId === myTable?.tableId ? texts.play : texts.watch,
  };
  const link = finished ? matchId && { href: `/match/${matchId}`, text: texts.hands } : liveLink;

  return (
    <li
      className={clsx(
        myEntry && sides.some(({ entries }) => entries.includes(myEntry.number)) && styles.mine,
      )}
    >
      <div className={styles.tableHead}>
        <h3>{words.table(number)}</h3>
        {link && (
          <Link href={link.href} aria-label={`${link.text}: ${words.table(number)}`}>
            {link.text}
          </Link>
        )}
        {mayClose && (
          <button
            className="button quiet small"
            aria-label={texts.close(number)}
            title={texts.close(number)}
            onClick={() => setClosing(true)}
          >
            <X />
          </button>
        )}
      </div>
      <small className={finished ? 'muted' : styles.underWay}>{progressAt(tournament, table)}</small>
      {sides.map(({ entry, score, won, corrected, missed }, side) => (
        <p key={side} className={clsx(styles.side, entry === null && 'muted')}>
          <bdi>{nameOfSide(tournament, sides[side]!)}</bdi>
          {won && <Crown role="img" aria-label={winner} />}
          {missed && <small className="muted">{words.noMove}</small>}
          <b>
            {(finished || !hasRealCards(settings)) && score}
            {corrected && '*'}
          </b>
        </p>
      ))}
      {sides.some(({ corrected }) => corrected) && <small className="muted">{words.corrected}</small>}
      {isClosing && mayClose && (
        <CloseTableDialog {...{ tournament, table }} onClose={() => setClosing(false)} />
      )}
    </li>
  );
}

/** Shows the tables of the latest round, or of an earlier one that the viewer chooses. */
export function RoundsPanel({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { rounds, settings, standings } = tournament;
  const [shown, setShown] = useState(rounds.length);
  const round = rounds[shown - 1]!;
  const ofRound = useTables(tournament, shown);
  const cards = (tables: TournamentTable[]): ReactNode => (
    <ul className={styles.tables} data-kind={settings.kind}>
      {tables.map((table) => (
        <TableCard key={table.number} {...{ tournament, table }} />
      ))}
    </ul>
  );

  return (
    <section className="panel stack" aria-label={texts.title}>
      <div className="row spread">
        <h2>{texts.title}</h2>
        <span className="muted">{unitNameOf(round)}</span>
      </div>
      <RoundChoice rounds={rounds} value={shown} onChange={setShown} />
      <Loaded from={ofRound}>{cards}</Loaded>
      {round.byes.map((bye) => {
        const result = standings
          .find(({ number }) => number === bye)
          ?.results.find((each) => each.round === shown);
        return (
          <p key={bye}>
            <strong>{words.bye}:</strong> <bdi>{nameOfEntry(tournament, bye)}</bdi>
            {result?.corrected && ` · ${words.score(settings.scoring, result.score)}*`}
          </p>
        );
      })}
    </section>
  );
}
