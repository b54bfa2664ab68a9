import {
  evolveHand,
  type Hand,
  type HandView,
  isHandEvent,
  revealCards,
  type RevealedCards,
  viewHand,
} from '@gaigel/rules';
import { type DatedEvent, seeEvent } from '@gaigel/table';
import type { TimedEvent } from '../common/finished-hand';

export type ReplayViewer = number | 'open';

/** The hand's view after one step. Legal moves are left out, because today's rules may differ from those it was played by. */
export interface ReplayState extends Omit<HandView, 'options' | 'cards' | 'legalMoves'>, RevealedCards {
  step: number;
  at: Date;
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

/** Returns the state after each step that the viewer noticed, from the deal on. */
export function replayStates(events: TimedEvent[], viewer: ReplayViewer): ReplayState[] {
  return [...handsAfter(events)].flatMap((moment) =>
    wasNoticed(moment, viewer) ? stateOf(moment, viewer) : [],
  );
}

/** Returns the state after one step, or null for a step before the deal. */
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
}

function* handsAfter(events: TimedEvent[]): Generator<Moment> {
  let hand: Hand | null = null;
  for (const [index, { at, event }] of events.entries()) {
    if (isHandEvent(event)) hand = evolveHand(hand, event);
    if (hand) yield { at, event, step: index + 1, hand };
  }
}

function stateOf({ step, at, hand }: Moment, viewer: ReplayViewer): ReplayState {
  // V8 makes a new hidden class for each spread that gains fields, and only a full collection frees those.
  return Object.assign(viewHand(hand, viewer), revealCards(hand, viewer), { step, at: new Date(at) });
}
