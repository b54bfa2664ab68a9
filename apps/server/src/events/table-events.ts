import { ID, Int } from '@nestjs/graphql';
import { DateTime } from '../graphql/date-time';
import { Always, enumOf, Maybe } from '../graphql/fields';
import { DealProofType } from '../hands/deal-proof.types';
import { SeatCard } from '../hands/hand-parts.types';
import { SignalType } from '../hands/signal.types';
import { ABORTED_BY_MEANING, DeclineCauseEnum, OutcomeEnum, StandingType } from '../tables/match.types';
import { OccupantType } from '../tables/seat.types';
import { TableSettingsType } from '../tables/settings.types';
import { EventType, MoveEvent, SeatEvent } from './table-event';

const HAND_NUMBER = "The hand's place in the match, counted from 1.";

@EventType('The table was made.')
export class TableCreated {
  @Always(() => TableSettingsType, 'What it began with.')
  settings!: TableSettingsType;
}

@EventType('The host changed the settings.')
export class SettingsChanged {
  @Always(() => TableSettingsType, 'What holds now.')
  settings!: TableSettingsType;
}

@EventType('A player agreed to the changed settings.')
export class SettingsAgreed {
  @Always(() => ID, 'Who agreed.')
  playerId!: string;
}

@EventType('The host left, and another player took over.')
export class HostChanged {
  @Maybe(() => ID, 'Null if no player is left.')
  hostId!: string | null;
}

@EventType('A player or a house bot took a seat.')
export class SeatTaken extends SeatEvent {
  @Always(() => OccupantType, 'Who sits there now.')
  occupant!: OccupantType;
}

const VacancyEnum = enumOf('VacancyCause', 'Why a seat became empty.', {
  left: 'Its player left, or moved to another seat.',
  removed: 'The host cleared it.',
});

@EventType('A seat became empty.')
export class SeatVacated extends SeatEvent {
  @Always(() => VacancyEnum, 'Why.', 'vacancyCause')
  cause!: string;
}

@EventType(
  'Cards found the first dealer, as `TableSettings.seating` says. Umschlagen also rearranges the seats.',
)
export class SeatsDrawn {
  @Always(() => [SeatCard], 'The cards as they went round, by the seats before it.')
  cards!: SeatCard[];

  @Always(() => [Int], 'By new seat, the seat that its occupant had before.')
  order!: number[];
}

@EventType('The match began.')
export class MatchStarted {
  @Always(() => ID, 'Finds its hands in the archive.')
  matchId!: string;

  @Always(() => Int, 'The seat that deals first.')
  dealer!: number;
}

@EventType('The server bound itself to a seed for a coming deal.')
export class SeedCommitted {
  @Always(() => Int, HAND_NUMBER)
  handNumber!: number;

  @Always(() => String, 'SHA-256 of the seed.')
  commitment!: string;
}

@EventType('A player gave a salt for a coming deal.')
export class SaltGiven {
  @Always(() => Int, HAND_NUMBER)
  handNumber!: number;

  @Always(() => ID, 'Who gave it.')
  playerId!: string;
}

@EventType('The cutter cut or knocked. This begins a hand.')
export class DeckCut extends MoveEvent {
  @Always(() => ID, "The hand's id.")
  handId!: string;

  @Always(() => Int, HAND_NUMBER)
  handNumber!: number;

  @Maybe(() => Int, 'How many cards were lifted; null for a knock.')
  cut!: number | null;
}

@EventType('A finished hand was counted for the match, and its seed revealed.')
export class HandScored {
  @Always(() => ID, "The hand's id in the archive.")
  handId!: string;

  @Always(() => Int, HAND_NUMBER)
  handNumber!: number;

  @Always(() => StandingType, 'The score after it.')
  standing!: StandingType;

  @Always(() => DealProofType, 'Shows that its deal was fair.')
  proof!: DealProofType;
}

@EventType("A player's time began to run, or began afresh after an outage.")
export class ClockStarted extends SeatEvent {
  @Always(() => DateTime, 'When a stand-in moves.')
  deadline!: Date;
}

@EventType('A stand-in plays the seat until its player is back.')
export class StandInTookOver extends SeatEvent {
  @Maybe(() => Int, 'The seat that called the stand-in. Null if time ran out.')
  calledBy?: number;
}

@EventType('A player took their seat back from the stand-in.')
export class SeatTakenBack extends SeatEvent {}

@EventType("The table's tournament was paused or resumed.")
export class PauseChanged {
  @Always(() => Boolean, 'Whether it is paused now.')
  paused!: boolean;
}

@EventType('A seat signalled. Only its partners, and opponents who noticed, get this event.')
export class SignalSent extends SeatEvent {
  @Always(() => SignalType, 'What it said.')
  signal!: SignalType;

  @Maybe(() => [Int], 'The other seats that saw it. Null but in a replay.')
  seenBy!: number[] | null;
}

@EventType(
  "A player wrote a line. Only the table's players get this event, unless they have muted the writer.",
)
export class ChatPosted {
  @Always(() => ID, 'The writer.')
  playerId!: string;
}

@EventType('The viewer muted or unmuted a player. Nobody else gets this event.')
export class MuteChanged {
  @Always(() => ID, 'The other player.')
  mutedId!: string;

  @Always(() => Boolean, 'Whether they are muted now.')
  muted!: boolean;
}

@EventType('The match ended.')
export class MatchEnded {
  @Always(() => OutcomeEnum, 'Why it ended.')
  outcome!: string;

  @Always(() => [Int], 'The sides, best first. Empty if it was aborted.')
  ranking!: number[];

  @Maybe(() => [Int], ABORTED_BY_MEANING)
  abortedBy?: number[];
}

@EventType('A player asked for a rematch. The others accept with `rematch`.')
export class RematchOffered {
  @Always(() => ID, 'Who asked.')
  playerId!: string;

  @Always(() => ID, 'The table of the rematch.')
  tableId!: string;
}

@EventType('A player will not come to the rematch. At its table, their seat is now free.')
export class RematchDeclined {
  @Always(() => ID, 'The player.')
  playerId!: string;

  @Always(() => DeclineCauseEnum, 'Why not.', 'declineCause')
  cause!: string;
}

const ClosingEnum = enumOf('ClosingCause', 'Why a table closed.', {
  host: 'Its host closed it.',
  expired: 'Nothing happened for too long.',
  deserted: 'Its last player left.',
  moderator: 'A moderator closed it.',
  declined: 'It was a rematch, and only one player was left who wanted it.',
});

@EventType('The table closed. Nothing follows.')
export class TableClosed {
  @Always(() => ClosingEnum, 'Why.', 'closingCause')
  cause!: string;
}
