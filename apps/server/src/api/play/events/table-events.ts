import { ID, Int } from '@nestjs/graphql';
import { DateTime } from '../../../transport/graphql/date-time';
import { NonNullField, enumOf, NullableField } from '../../../transport/graphql/fields';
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
  @NonNullField(() => TableSettingsType, 'What it began with.')
  settings!: TableSettingsType;
}

@EventType('The host changed the settings.')
export class SettingsChanged {
  @NonNullField(() => TableSettingsType, 'What holds now.')
  settings!: TableSettingsType;
}

@EventType('A player agreed to the changed settings.')
export class SettingsAgreed {
  @NonNullField(() => ID, 'Who agreed.')
  playerId!: string;
}

@EventType('The host left, and another player took over.')
export class HostChanged {
  @NullableField(() => ID, 'Null if no player is left.')
  hostId!: string | null;
}

@EventType('A player or a house bot took a seat.')
export class SeatTaken extends SeatEvent {
  @NonNullField(() => OccupantType, 'Who sits there now.')
  occupant!: OccupantType;
}

const VacancyEnum = enumOf('VacancyCause', 'Why a seat became empty.', {
  left: 'Its player left, or moved to another seat.',
  removed: 'The host cleared it.',
});

@EventType('A seat became empty.')
export class SeatVacated extends SeatEvent {
  @NonNullField(() => VacancyEnum, 'Why.', 'vacancyCause')
  cause!: string;
}

@EventType(
  'Cards found the first dealer, as `TableSettings.seating` says. Umschlagen also rearranges the seats.',
)
export class SeatsDrawn {
  @NonNullField(() => [SeatCard], 'The cards as they went round, by the seats before it.')
  cards!: SeatCard[];

  @NonNullField(() => [Int], 'By new seat, the seat that its occupant had before.')
  order!: number[];
}

@EventType('The match began.')
export class MatchStarted {
  @NonNullField(() => ID, 'Finds its hands in the archive.')
  matchId!: string;

  @NonNullField(() => Int, 'The seat that deals first.')
  dealer!: number;
}

@EventType('The server bound itself to a seed for a coming deal.')
export class SeedCommitted {
  @NonNullField(() => Int, HAND_NUMBER)
  handNumber!: number;

  @NonNullField(() => String, 'SHA-256 of the seed.')
  commitment!: string;
}

@EventType('A player gave a salt for a coming deal.')
export class SaltGiven {
  @NonNullField(() => Int, HAND_NUMBER)
  handNumber!: number;

  @NonNullField(() => ID, 'Who gave it.')
  playerId!: string;
}

@EventType('The cutter cut or knocked. This begins a hand.')
export class DeckCut extends MoveEvent {
  @NonNullField(() => ID, "The hand's id.")
  handId!: string;

  @NonNullField(() => Int, HAND_NUMBER)
  handNumber!: number;

  @NullableField(() => Int, 'How many cards were lifted; null for a knock.')
  cut!: number | null;
}

@EventType('A finished hand was counted for the match, and its seed revealed.')
export class HandScored {
  @NonNullField(() => ID, "The hand's id in the archive.")
  handId!: string;

  @NonNullField(() => Int, HAND_NUMBER)
  handNumber!: number;

  @NonNullField(() => StandingType, 'The score after it.')
  standing!: StandingType;

  @NonNullField(() => DealProofType, 'Shows that its deal was fair.')
  proof!: DealProofType;
}

@EventType("A player's time began to run, or began afresh after an outage.")
export class ClockStarted extends SeatEvent {
  @NonNullField(() => DateTime, 'When a stand-in moves.')
  deadline!: Date;
}

@EventType('A stand-in plays the seat until its player is back.')
export class StandInTookOver extends SeatEvent {
  @NullableField(() => Int, 'The seat that called the stand-in. Null if time ran out.')
  calledBy?: number;
}

@EventType('A player took their seat back from the stand-in.')
export class SeatTakenBack extends SeatEvent {}

@EventType("The table's tournament was paused or resumed.")
export class PauseChanged {
  @NonNullField(() => Boolean, 'Whether it is paused now.')
  paused!: boolean;
}

@EventType('A seat signalled. Only its partners, and opponents who noticed, get this event.')
export class SignalSent extends SeatEvent {
  @NonNullField(() => SignalType, 'What it said.')
  signal!: SignalType;

  @NullableField(() => [Int], 'The other seats that saw it. Null but in a replay.')
  seenBy!: number[] | null;
}

@EventType(
  "A player wrote a line. Only the table's players get this event, unless they have muted the writer.",
)
export class ChatPosted {
  @NonNullField(() => ID, 'The writer.')
  playerId!: string;
}

@EventType('The viewer muted or unmuted a player. Nobody else gets this event.')
export class MuteChanged {
  @NonNullField(() => ID, 'The other player.')
  mutedId!: string;

  @NonNullField(() => Boolean, 'Whether they are muted now.')
  muted!: boolean;
}

@EventType('The match ended.')
export class MatchEnded {
  @NonNullField(() => OutcomeEnum, 'Why it ended.')
  outcome!: string;

  @NonNullField(() => [Int], 'The sides, best first. Empty if it was aborted.')
  ranking!: number[];

  @NullableField(() => [Int], ABORTED_BY_MEANING)
  abortedBy?: number[];
}

@EventType('A player asked for a rematch. The others accept with `rematch`.')
export class RematchOffered {
  @NonNullField(() => ID, 'Who asked.')
  playerId!: string;

  @NonNullField(() => ID, 'The table of the rematch.')
  tableId!: string;
}

@EventType('A player will not come to the rematch. At its table, their seat is now free.')
export class RematchDeclined {
  @NonNullField(() => ID, 'The player.')
  playerId!: string;

  @NonNullField(() => DeclineCauseEnum, 'Why not.', 'declineCause')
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
  @NonNullField(() => ClosingEnum, 'Why.', 'closingCause')
  cause!: string;
}
