import {
  type Hand,
  type HandEvent,
  type Move,
  type SeatSnapshot,
  seeHandEvent,
  type SeenHandEvent,
  type Signal,
  viewHand,
} from '@gaigel/rules';

export interface SeenSignal {
  type: 'SignalSent';
  seat: number;
  signal: Signal;
}

/** What happens during a hand, secrets included. */
export type HistoryEvent = HandEvent | (SeenSignal & { seenBy: number[] });

/** Something that a seat saw happen. */
export type Observation = SeenHandEvent | SeenSignal;

/** All that a bot gets. It is plain data. */
export interface BotView extends SeatSnapshot {
  seat: number | null;
  legalMoves: Move[];
  /** From the deal on. Without it a bot knows less, catches no Übergaigeln and cannot search. */
  memory?: Observation[];
  /** Whether the seat may send a signal. */
  winken?: boolean;
}

/** `history` is all that led to the hand, from `CardsDealt` on. */
export function botViewOf(
  hand: Hand,
  history: readonly HistoryEvent[],
  seat: number,
  winken: boolean,
): BotView {
  const memory: Observation[] = [];
  for (const event of history) {
    if (event.type !== 'SignalSent') memory.push(seeHandEvent(event, seat));
    else if (event.seat === seat || event.seenBy.includes(seat)) {
      memory.push({ type: event.type, seat: event.seat, signal: event.signal });
    }
  }
  return Object.assign(viewHand(hand, seat), { memory, winken });
}
