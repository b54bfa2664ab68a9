import { isHandEvent } from '@gaigel/rules';
import type { Occupant, TableEvent } from './events';
import { playerIdOf } from './occupant';

/** A table's events, newest first, each with the counts that cursors are made of. */
export interface Journal {
  event: TableEvent;
  at: number;
  /** As they were after the event: a viewer sees it from the seat they had then. */
  seats: (Occupant | null)[];
  publicCount: number;
  lastPublicAt: number;
  /** By player, how many of the events that are not for everybody were for them. */
  privateCounts: ReadonlyMap<string, number>;
  previous: Journal | null;
}

/** The players who may know that the event happened, or null if everybody may. */
export function audienceOf(event: TableEvent, seats: Journal['seats']): string[] | null {
  if (isHandEvent(event)) return null;
  // No default, so that a new event does not compile until somebody has decided this.
  switch (event.type) {
    case 'SignalSent':
      return [event.seat, ...event.seenBy].map((seat) => playerIdOf(seats[seat])).filter((id) => id !== null);
    case 'ChatPosted':
      return event.recipientIds;
    case 'MuteChanged':
      return [event.playerId];
    case 'TableCreated':
    case 'SettingsChanged':
    case 'SettingsAgreed':
    case 'HostChanged':
    case 'SeatTaken':
    case 'SeatVacated':
    case 'SeatsDrawn':
    case 'MatchStarted':
    case 'SeedCommitted':
    case 'SaltGiven':
    case 'DeckCut':
    case 'HandScored':
    case 'ClockStarted':
    case 'StandInTookOver':
    case 'SeatTakenBack':
    case 'PauseChanged':
    case 'MatchEnded':
    case 'RematchOffered':
    case 'RematchDeclined':
    case 'TableClosed':
      return null;
  }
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
