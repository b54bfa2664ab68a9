import {
  type Hand,
  type HandEvent,
  type HandView,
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

/** An event of a hand or a signal, with its secrets. */
export type HistoryEvent = HandEvent | (SeenSignal & { seenBy: number[] });

/** An event or a signal as one seat saw it. */
export type Observation = SeenHandEvent | SeenSignal;

/** Everything that a bot is told, as plain data. */
export interface BotView extends SeatSnapshot {
  seat: number | null;
  legalMoves: Move[];
  /** What the seat has seen since the deal. Without it a bot knows less, catches no Übergaigeln and cannot search. */
  memory?: Observation[];
  /** Whether the seat may send a signal. */
  winken?: boolean;
}

export type WholeBotView = HandView & Required<Pick<BotView, 'memory' | 'winken'>>;

/** Builds a seat's view. `history` holds the hand's events from `CardsDealt` on. */
export function botViewOf(
  hand: Hand,
  history: readonly HistoryEvent[],
  seat: number,
  winken: boolean,
): WholeBotView {
  const memory: Observation[] = [];
  for (const event of history) {
    if (event.type !== 'SignalSent') memory.push(seeHandEvent(event, seat));
    else if (event.seat === seat || event.seenBy.includes(seat)) {
      memory.push({ type: event.type, seat: event.seat, signal: event.signal });
    }
  }
  return Object.assign(viewHand(hand, seat), { memory, winken });
}
