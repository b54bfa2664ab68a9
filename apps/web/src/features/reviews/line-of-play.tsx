import type { OpenAnswer } from '@gaigel/client';
import type { ReactNode } from 'react';
import type { Lineup } from '../../game/board/lineup';
import { SideMark } from '../../game/board/side-mark';
import { MovePicture } from './move-picture';
import styles from './review.module.css';

type Line = OpenAnswer['line'];

interface LineOfPlayProps {
  line: Line;
  /** How many cards were played in the hand before the line begins. */
  cardsPlayed: number;
  lineup: Lineup;
  label: string;
}

function byTrick(line: Line, cardsPlayed: number, players: number): Line[] {
  const tricks: Line[] = [[]];
  let cards = cardsPlayed;
  for (const made of line) {
    tricks.at(-1)!.push(made);
    if (made.move.card && ++cards % players === 0) tricks.push([]);
  }
  return tricks.filter((moves) => moves.length > 0);
}

export function LineOfPlay({ line, cardsPlayed, lineup, label }: LineOfPlayProps): ReactNode {
  return (
    <ol className={styles.tricks} aria-label={label} tabIndex={0}>
      {byTrick(line, cardsPlayed, lineup.seats.length).map((moves, trick) => (
        <li key={trick}>
          <ol className={styles.pictures}>
            {moves.map(({ seat, move }, place) => {
              const { side, name } = lineup.seats[seat]!;
              return (
                <li key={place}>
                  <MovePicture move={move} />
                  <small className={styles.mover} title={name}>
                    <SideMark lineup={lineup} side={side} /> {name}
                  </small>
                </li>
              );
            })}
          </ol>
        </li>
      ))}
    </ol>
  );
}
