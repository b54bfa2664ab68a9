import {
  type Card,
  type HandEnded,
  type HandViewer,
  isHandEvent,
  seeHandEvent,
  type SeenHandEvent,
} from '@gaigel/rules';
import type {
  ChatPosted,
  ClockStarted,
  MatchStarted,
  Occupant,
  SaltGiven,
  SeedCommitted,
  SignalSent,
  TableCreated,
  TableEvent,
  TableOwnEvent,
} from './events';
import { playerIdOf } from './occupant';

type Redacted =
  TableCreated | SeedCommitted | SaltGiven | SignalSent | ChatPosted | MatchStarted | ClockStarted;

interface SeenTrickTaken {
  type: 'TrickTaken';
  seat: number;
  plays: { seat: number; card: Card }[];
  points: number | null;
}

/** A hand's end shows its tricks again, since a viewer may have come late to a table that hides past tricks. */
export interface PlayedTricks {
  trickCards: Card[][];
  trickWinners: number[];
}

export type SeenEvent = { standIn: boolean } & (
  | Exclude<SeenHandEvent, { type: 'TrickTaken' | 'HandEnded' }>
  | SeenTrickTaken
  | (HandEnded & Partial<PlayedTricks>)
  | Exclude<TableOwnEvent, Redacted>
  | Pick<TableCreated, 'type' | 'settings'>
  | Pick<MatchStarted, 'type' | 'matchId' | 'dealer'>
  | (Omit<ClockStarted, 'deadline'> & { deadline: Date })
  | Omit<SeedCommitted, 'seed'>
  | Omit<SaltGiven, 'salt'>
  | Omit<ChatPosted, 'recipientIds'>
  | (Omit<SignalSent, 'seenBy'> & { seenBy: number[] | null })
);

/** Returns the players who may know that the event happened, or null if everybody may. */
export function audienceOf(event: TableEvent, seats: (Occupant | null)[]): string[] | null {
  if (isHandEvent(event)) return null;
  // The switch has no default, so that a new event does not compile until somebody has decided who may know
  // of it.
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

/**
 * This is the only way from a stored event to a viewer, and it returns a new object. `audienceOf` says who
 * may know of the event at all. The switch has no default, so a new event does not compile until somebody has
 * decided what it shows.
 */
export function seeEvent(event: TableEvent, viewer: HandViewer, showPoints: boolean): SeenEvent {
  const standIn = event.standIn ?? false;
  if (isHandEvent(event)) {
    const seen = Object.assign(seeHandEvent(event, viewer), { standIn });
    return seen.type === 'TrickTaken' && !showPoints ? Object.assign(seen, { points: null }) : seen;
  }
  switch (event.type) {
    case 'TableCreated':
      return { type: event.type, settings: event.settings, standIn };
    case 'MatchStarted':
      return { type: event.type, matchId: event.matchId, dealer: event.dealer, standIn };
    case 'SeedCommitted':
      return { type: event.type, handNumber: event.handNumber, commitment: event.commitment, standIn };
    case 'SaltGiven':
      return { type: event.type, handNumber: event.handNumber, playerId: event.playerId, standIn };
    case 'ChatPosted':
      return { type: event.type, playerId: event.playerId, textRef: event.textRef, standIn };
    case 'SignalSent':
      return {
        type: event.type,
        seat: event.seat,
        signal: event.signal,
        seenBy: viewer === 'open' ? event.seenBy : null,
        standIn,
      };
    case 'ClockStarted':
      return { type: event.type, seat: event.seat, deadline: new Date(event.deadline), standIn };
    case 'SettingsChanged':
    case 'SettingsAgreed':
    case 'HostChanged':
    case 'SeatTaken':
    case 'SeatVacated':
    case 'SeatsDrawn':
    case 'DeckCut':
    case 'HandScored':
    case 'StandInTookOver':
    case 'SeatTakenBack':
    case 'PauseChanged':
    case 'MuteChanged':
    case 'MatchEnded':
    case 'RematchOffered':
    case 'RematchDeclined':
    case 'TableClosed':
      return { ...event, standIn };
  }
}
