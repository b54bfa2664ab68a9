import type { Tournament } from '@gaigel/client';
import type { ReactNode } from 'react';
import { roundNameIn, TOURNAMENT_WORDS } from '../../../game/tournaments/words';
import { useTexts } from '../../../shared/language/texts';
import { entrantName, nameOfEntry, namesOn, seatsByName } from '../entries';
import { seatsPerSide } from '../formats';
import { PRINT_TEXTS } from './print-texts';
import styles from './print.module.css';
import { Sheet } from './sheet';

export function SeatingByTable({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(PRINT_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  const { number: round, tables, byes } = tournament.currentRound!;
  return (
    <Sheet tournament={tournament} title={texts.sheets.tables} stage={roundNameIn(tournament, round)}>
      <table className={styles.tables}>
        <tbody>
          {tables.map(({ number, sides }) => (
            <tr key={number}>
              <th scope="row">{words.table(number)}</th>
              {sides.map((side) => (
                <td key={side.entry}>
                  {namesOn(tournament, side).map((name, index) => (
                    <bdi key={index}>{name}</bdi>
                  ))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {byes.length > 0 && (
        <p className={styles.byes}>
          <strong>{words.bye}:</strong>{' '}
          <bdi>{byes.map((bye) => nameOfEntry(tournament, bye)).join(', ')}</bdi>
        </p>
      )}
      {seatsPerSide(tournament.settings) > 1 && <small>{texts.opposite}</small>}
    </Sheet>
  );
}

export function SeatingByName({ tournament }: { tournament: Tournament }): ReactNode {
  const texts = useTexts(PRINT_TEXTS);
  const words = useTexts(TOURNAMENT_WORDS);
  return (
    <Sheet
      tournament={tournament}
      title={texts.sheets.names}
      stage={roundNameIn(tournament, tournament.rounds.length)}
    >
      <ul className={styles.names} aria-label={texts.sheets.names}>
        {seatsByName(tournament).map(({ entrant, table }, index) => (
          <li key={index}>
            <bdi>{entrantName(entrant)}</bdi>{' '}
            <strong>{table === null ? words.bye : words.table(table)}</strong>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
