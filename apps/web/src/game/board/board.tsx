import type { Card } from '@gaigel/client';
import type { ReactNode } from 'react';
import { useTexts } from '../../shared/language/texts';
import type { BoardHand, TakenTrick } from './board-hand';
import { BOARD_TEXTS } from './board-texts';
import styles from './board.module.css';
import { LastTrick } from './last-trick';
import type { Lineup } from './lineup';
import { placeOf } from './places';
import { type Remark, SeatSpot } from './seat-spot';
import { Talon } from './talon';
import { Trick } from './trick';

interface BoardProps {
  lineup: Lineup;
  /** The hand, or null before the deal. */
  hand: BoardHand | null;
  dealer: number | null;
  awaitedSeat: number | null;
  /** The cards to show face up, indexed by seat. */
  openCards?: (Card[] | null)[];
  /** A finished trick that still lies in the middle. */
  taken: TakenTrick | null;
  /** Whether the finished trick slides to its winner. */
  gathers?: boolean;
  lastTrick: TakenTrick | null;
  remarks: Record<number, Remark | undefined>;
  /** The clock, which is shown at the awaited seat. */
  clock?: ReactNode;
  /** Content to lay over the middle of the table. */
  children?: ReactNode;
}

/** Draws the table for playing, watching and replaying. It draws what it is given, and knows no rule. */
export function Board(props: BoardProps): ReactNode {
  const { lineup, hand, dealer, awaitedSeat, openCards, taken, lastTrick, remarks, clock, children } = props;
  return (
    <section
      className={styles.board}
      aria-label={useTexts(BOARD_TEXTS).table}
      data-seats={lineup.seats.length}
    >
      {lineup.seats.map((_, seat) => (
        <SeatSpot
          key={seat}
          {...{ lineup, seat, hand }}
          area={placeOf(lineup, seat).area}
          cards={openCards?.[seat] ?? null}
          isDealer={seat === dealer}
          isAwaited={seat === awaitedSeat}
          hasTaken={seat === taken?.winner}
          remark={remarks[seat]}
          clock={seat === awaitedSeat && clock}
        />
      ))}
      {hand && <Talon hand={hand} lineup={lineup} />}
      {hand && <Trick {...{ hand, lineup, taken }} gathers={props.gathers ?? false} />}
      {/* The key closes the dialog of the last trick when the viewer's clock appears. */}
      {lastTrick && !taken && (
        <LastTrick key={String(!!clock && awaitedSeat === lineup.mySeat)} trick={lastTrick} lineup={lineup} />
      )}
      {children && <div className={styles.overlay}>{children}</div>}
    </section>
  );
}
