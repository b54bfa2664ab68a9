import type { Entry, Tournament } from '@gaigel/client';
import clsx from 'clsx';
import { Check, Hourglass } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { FittedName, nameOf } from '../../../shared/ui/player-name';
import { byName, entrantsOf, entryName, isCorrected, isHere, nameOfSide } from '../entries';
import { progressAt } from '../progress';
import { TOURNAMENT_WORDS, withHalf } from '../../../game/tournaments/words';
import type { Size } from './fit';
import styles from './wall-display.module.css';
import { Screenful } from './screenful';

const TEXTS = defineTexts({
  en: {
    here: (here: number, all: number): string => `${here} of ${all} checked in`,
    nobody: 'Nobody has entered yet',
    checkedIn: 'checked in',
    absent: 'not checked in',
    seats: 'Who sits where',
    tieBreak: 'Small: the opponents’ wins.',
  },
  de: {
    here: (here, all) => `${here} von ${all} eingecheckt`,
    nobody: 'Noch ist niemand eingetragen',
    checkedIn: 'eingecheckt',
    absent: 'nicht eingecheckt',
    seats: 'Wer sitzt wo',
    tieBreak: 'Klein: die Siege der Gegner.',
  },
});

function lineIn({ settings }: Tournament): Size {
  return { width: settings.kind === 'kreuzgaigel' ? 20 : 13, height: 1.6 };
}

/** Each name is truncated separately, so that both names of a pair keep the number that tells them from a namesake. */
function Names({ entry }: { entry: Entry }): ReactNode {
  return (
    <span className={styles.names}>
      {entry.players.map((entrant, index) => (
        <Fragment key={index}>
          {index > 0 && ' & '}
          <FittedName name={nameOf(entrant)} />
        </Fragment>
      ))}
    </span>
  );
}

function SideNames({ tournament, number }: { tournament: Tournament; number: number | null }): ReactNode {
  const entry = tournament.standings.find((each) => each.number === number);
  return entry ? <Names entry={entry} /> : <bdi>{nameOfSide(tournament, number)}</bdi>;
}

export function EntriesOnScreen({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const { standings, playerCount } = tournament;
  return (
    <Screenful
      title={
        playerCount > 0 ? texts.here(entrantsOf(tournament).filter(isHere).length, playerCount) : texts.nobody
      }
      itemSize={lineIn(tournament)}
      items={byName(standings, entryName).map((entry) => (
        <li key={entry.number} className={clsx(styles.line, !entry.players.every(isHere) && 'muted')}>
          {entry.players.every(isHere) ? (
            <Check className={styles.here} role="img" aria-label={texts.checkedIn} />
          ) : (
            <Hourglass role="img" aria-label={texts.absent} />
          )}
          <Names entry={entry} />
        </li>
      ))}
    />
  );
}

export function StandingsOnScreen({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const notes = [
    tournament.settings.kind === 'kreuzgaigel' && texts.tieBreak,
    tournament.corrections.length > 0 && words.corrected,
  ];
  return (
    <Screenful
      note={notes.filter(Boolean).join(' ')}
      title={tournament.phase === 'finished' ? words.finalStandings : words.standings}
      itemSize={lineIn(tournament)}
      items={tournament.standings
        .filter(({ place }) => place !== null)
        .map((entry) => (
          <li key={entry.number} className={styles.line}>
            <span className={styles.place}>{entry.place}</span>
            <Names entry={entry} />
            <b>
              {entry.score}
              {isCorrected(entry) && '*'}
            </b>
            {entry.tieBreak !== null && <small className={styles.tieBreak}>{withHalf(entry.tieBreak)}</small>}
          </li>
        ))}
    />
  );
}

export function TablesOnScreen({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { tables, bye } = tournament.currentRound!;
  const hasPairs = tournament.settings.kind === 'kreuzgaigel';
  const items = tables.map((table) => (
    <li key={table.number} className={clsx(styles.table, table.finished && styles.done)}>
      <div>
        <strong>{words.table(table.number)}</strong>
        <small>{progressAt(tournament, table)}</small>
      </div>
      <div>
        {table.sides.map(({ entry }, side) => (
          <SideNames key={side} tournament={tournament} number={entry} />
        ))}
      </div>
    </li>
  ));
  if (bye !== null) {
    items.push(
      <li key="bye" className={clsx(styles.table, styles.done)}>
        <strong>{words.bye}</strong>
        <SideNames tournament={tournament} number={bye} />
      </li>,
    );
  }
  return (
    <Screenful
      title={texts.seats}
      itemSize={hasPairs ? { width: 22, height: 3.2 } : { width: 15, height: 4.2 }}
      items={items}
    />
  );
}
