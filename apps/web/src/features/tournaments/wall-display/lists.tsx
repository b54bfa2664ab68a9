import type { Tournament } from '@gaigel/client';
import clsx from 'clsx';
import { Check, Hourglass } from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { defineTexts, useTexts } from '../../../shared/language/texts';
import { FittedName } from '../../../shared/ui/player-name';
import {
  byName,
  entrantName,
  entrantsOf,
  entryName,
  isCorrected,
  isHere,
  namesOn,
  seatsByName,
} from '../entries';
import { hasPairs, hasRealCards, hasTieBreak } from '../formats';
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
    byName: 'Your table',
    tieBreak: 'Small: the opponents’ wins.',
  },
  de: {
    here: (here, all) => `${here} von ${all} eingecheckt`,
    nobody: 'Noch ist niemand eingetragen',
    checkedIn: 'eingecheckt',
    absent: 'nicht eingecheckt',
    seats: 'Wer sitzt wo',
    byName: 'Dein Tisch',
    tieBreak: 'Klein: die Siege der Gegner.',
  },
});

const ONE_NAME: Size = { width: 13, height: 1.6 };

function lineIn({ settings }: Tournament): Size {
  return hasPairs(settings) ? { ...ONE_NAME, width: 20 } : ONE_NAME;
}

/** Each name is truncated separately, so that both names of a pair keep the number that tells them from a namesake. */
function Names({ names }: { names: string[] }): ReactNode {
  return (
    <span className={styles.names}>
      {names.map((name, index) => (
        <Fragment key={index}>
          {index > 0 && ' & '}
          <FittedName name={name} />
        </Fragment>
      ))}
    </span>
  );
}

export function EntriesOnScreen({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(TEXTS);
  const { standings, playerCount } = tournament;
  return (
    <Screenful
      title={
        playerCount > 0 ? texts.here(entrantsOf(tournament).filter(isHere).length, playerCount) : texts.nobody
      }
      itemSize={standings.some(({ players }) => players.length > 1) ? lineIn(tournament) : ONE_NAME}
      items={byName(standings, entryName).map((entry) => (
        <li key={entry.number} className={clsx(styles.line, !entry.players.every(isHere) && 'muted')}>
          {entry.players.every(isHere) ? (
            <Check className={styles.here} role="img" aria-label={texts.checkedIn} />
          ) : (
            <Hourglass role="img" aria-label={texts.absent} />
          )}
          <Names names={entry.players.map(entrantName)} />
        </li>
      ))}
    />
  );
}

interface ListProps {
  tournament: Tournament;
  onEnd?: () => void;
}

export function StandingsOnScreen({ tournament, onEnd }: ListProps): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const notes = [
    hasRealCards(tournament.settings) && `${words.enteredResults}.`,
    hasTieBreak(tournament) && texts.tieBreak,
    tournament.corrections.length > 0 && words.corrected,
  ];
  return (
    <Screenful
      onEnd={onEnd}
      note={notes.filter(Boolean).join(' ')}
      title={tournament.phase === 'finished' ? words.finalStandings : words.standings}
      itemSize={lineIn(tournament)}
      items={tournament.standings
        .filter(({ place }) => place !== null)
        .map((entry) => (
          <li key={entry.number} className={styles.line}>
            <span className={styles.place}>{entry.place}</span>
            <Names names={entry.players.map(entrantName)} />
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
  const { tables, byes } = tournament.currentRound!;
  const hasPartners = tournament.settings.kind === 'kreuzgaigel';
  const items = tables.map((table) => (
    <li key={table.number} className={clsx(styles.table, table.finished && styles.done)}>
      <div>
        <strong>{words.table(table.number)}</strong>
        <small>{progressAt(tournament, table)}</small>
      </div>
      <div>
        {table.sides.map((side, index) => (
          <Names key={index} names={namesOn(tournament, side)} />
        ))}
      </div>
    </li>
  ));
  for (const { number, players } of tournament.standings.filter((entry) => byes.includes(entry.number))) {
    items.push(
      <li key={`bye ${number}`} className={clsx(styles.table, styles.done)}>
        <strong>{words.bye}</strong>
        <Names names={players.map(entrantName)} />
      </li>,
    );
  }
  return (
    <Screenful
      title={texts.seats}
      itemSize={hasPartners ? { width: 22, height: 2.75 } : { width: 15, height: 4.2 }}
      items={items}
    />
  );
}

function SeatsOnScreen({ tournament, onEnd }: ListProps): ReactNode {
  const texts = useTexts(TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  return (
    <Screenful
      title={texts.byName}
      itemSize={{ width: 12, height: 1.4 }}
      onEnd={onEnd}
      items={seatsByName(tournament).map(({ entrant, table }, index) => (
        <li key={index} className={styles.line}>
          <Names names={[entrantName(entrant)]} />
          <b>{table ?? words.bye}</b>
        </li>
      ))}
    />
  );
}

/** Shows everybody's table by name, in turns with the standings once there is a result. */
export function SeatsAndStandings({ tournament }: { tournament: Tournament }): ReactNode {
  const [showsSeats, setShowsSeats] = useState(true);
  const hasResult = tournament.standings.some(({ results }) => results.some(({ entered }) => entered));
  return showsSeats ? (
    <SeatsOnScreen tournament={tournament} onEnd={hasResult ? () => setShowsSeats(false) : undefined} />
  ) : (
    <StandingsOnScreen tournament={tournament} onEnd={() => setShowsSeats(true)} />
  );
}
