import { type Card, evolveHand, type Hand, type HandView, isHandEvent, viewHand } from '@gaigel/rules';
import { type DatedEvent, seeEvent } from '@gaigel/table';
import type { TimedEvent } from '../common/finished-hand';

export type ReplayViewer = number | 'open';

/** It has no legal moves, which would be those of today's rules. */
export interface ReplayState extends Omit<HandView, 'options' | 'cards' | 'legalMoves'> {
  step: number;
  at: Date;
  /** By seat; null for cards that the viewer could not see. */
  hands: (Card[] | null)[];
  /** Top first, without the face-up card; null for a seat. */
  talon: Card[] | null;
}

/** An event's cursor is its step. Steps are the same for every viewer, so that a replay can change seats. */
export function replayEvents(events: TimedEvent[], viewer: ReplayViewer): DatedEvent[] {
  return events.flatMap((timed, index) =>
    wasNoticed(timed, viewer)
      ? [
          Object.assign(seeEvent(timed.event, viewer, true), {
            cursor: String(index + 1),
            at: new Date(timed.at),
          }),
        ]
      : [],
  );
}

/** The state after each step from the deal on. */
export function replayStates(events: TimedEvent[], viewer: ReplayViewer): ReplayState[] {
  return [...handsAfter(events)].flatMap((moment) =>
    wasNoticed(moment, viewer) ? stateOf(moment, viewer) : [],
  );
}

/** Null before the deal. */
export function replayState(events: TimedEvent[], viewer: ReplayViewer, step: number): ReplayState | null {
  const moment = [...handsAfter(events.slice(0, step))].at(-1);
  return moment ? stateOf(moment, viewer) : null;
}

function wasNoticed({ event }: TimedEvent, viewer: ReplayViewer): boolean {
  return event.type !== 'SignalSent' || viewer === 'open' || [event.seat, ...event.seenBy].includes(viewer);
}

interface Moment extends TimedEvent {
  step: number;
  hand: Hand;
  dealtTalon: Card[];
}

function* handsAfter(events: TimedEvent[]): Generator<Moment> {
  let hand: Hand | null = null;
  let dealtTalon: Card[] = [];
  for (const [index, { at, event }] of events.entries()) {
    if (event.type === 'CardsDealt') dealtTalon = event.talon;
    if (isHandEvent(event)) hand = evolveHand(hand, event);
    if (hand) yield { at, event, step: index + 1, hand, dealtTalon };
  }
}

function stateOf({ step, at, hand, dealtTalon }: Moment, viewer: ReplayViewer): ReplayState {
  const view = viewHand(hand, viewer);
  const isOpen = viewer === 'open';
  const faceDownCount = Math.max(view.talonSize - 1, 0);
  // V8 makes a new hidden class for each spread that gains fields, and only a full collection frees those.
  return Object.assign(view, {
    step,
    at: new Date(at),
    hands: view.cardCounts.map((_, seat) => (isOpen || seat === viewer ? viewHand(hand, seat).cards : null)),
    talon: isOpen ? dealtTalon.slice(dealtTalon.length - faceDownCount) : null,
  });
}
