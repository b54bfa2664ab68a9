import type { Occupant, TableEvent } from './events';
import { audienceOf } from './seen-events';

/** A table's events, newest first, each with the counts that cursors are made of. */
export interface Journal {
  event: TableEvent;
  at: number;
  /** The seats after the event. A viewer sees the event from the seat that they had then. */
  seats: (Occupant | null)[];
  publicCount: number;
  lastPublicAt: number;
  /** For each player, the number of private events that they were allowed to see. */
  privateCounts: ReadonlyMap<string, number>;
  /** Read this with `previousOf`. It is a function if the entries before this one are packed. */
  previous: Journal | (() => Journal) | null;
}

/** The part of an entry from which every viewer's cursor follows. */
export type EventCounts = Pick<Journal, 'publicCount' | 'privateCounts'>;

export function previousOf({ previous }: Journal): Journal | null {
  return typeof previous === 'function' ? previous() : previous;
}

export function record(
  previous: Journal | null,
  event: TableEvent,
  at: number,
  seats: Journal['seats'],
): Journal {
  const audience = audienceOf(event, seats);
  if (audience === null || previous === null) {
    const publicCount = (previous?.publicCount ?? 0) + 1;
    return {
      event,
      at,
      seats,
      publicCount,
      lastPublicAt: at,
      privateCounts: previous?.privateCounts ?? new Map(),
      previous,
    };
  }
  const privateCounts = new Map(previous.privateCounts);
  for (const playerId of audience) privateCounts.set(playerId, (privateCounts.get(playerId) ?? 0) + 1);
  return { ...previous, event, at, seats, privateCounts, previous };
}
