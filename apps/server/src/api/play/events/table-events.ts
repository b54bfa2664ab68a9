import type { Occupant } from '@gaigel/table';
import { ID, Int } from '@nestjs/graphql';
import { DateTime } from '../../../transport/graphql/date-time';
import { CostShare } from '../../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../../transport/graphql/fields';
import { DealProofType } from '../hands/deal-proof.types';
import { SeatCard } from '../hands/hand-parts.types';
import { SignalType } from '../hands/signal.types';
import { ABORTED_BY_MEANING, DeclineCauseEnum, OutcomeEnum, StandingType } from '../tables/match.types';
import { OccupantType } from '../tables/seat.types';
import { TableSettingsType } from '../tables/settings.types';
import { EventType, MoveEvent, RARE_EVENT_SHARE, SeatEvent } from './table-event';

const HAND_NUMBER = 'The number of the hand in the match, counted from 1.';

@EventType('The table was created.')
@CostShare(RARE_EVENT_SHARE)
export class TableCreated {
  @NonNullField(() => TableSettingsType, 'The settings with which the table was created.')
  settings!: TableSettingsType;
}

@EventType('The host changed the settings.')
@CostShare(RARE_EVENT_SHARE)
export class SettingsChanged {
  @NonNullField(() => TableSettingsType, 'The new settings.')
  settings!: TableSettingsType;
}

@EventType('A player agreed to the changed settings.')
export class SettingsAgreed {
  @NonNullField(() => ID, 'The id of the player who agreed.')
  playerId!: string;
}

@EventType('The host left, and another player took over.')
export class HostChanged {
  @NullableField(() => ID, 'The id of the new host, or null if no player is left.')
  hostId!: string | null;
}

@EventType('A player or a house bot took a seat.')
@CostShare(RARE_EVENT_SHARE)
export class SeatTaken extends SeatEvent {
  @NonNullField(() => OccupantType, 'The player or house bot that now has the seat.')
  occupant!: Occupant;
}

const VacancyEnum = enumOf('VacancyCause', 'Why a seat became empty.', {
  left: 'Its player left, or moved to another seat.',
  removed: 'The host cleared it.',
});

@EventType('A seat became empty.')
export class SeatVacated extends SeatEvent {
  @NonNullField(() => VacancyEnum, 'The reason why the seat became empty.', 'vacancyCause')
  cause!: string;
}

@EventType(
  'Cards were drawn to decide the first dealer, as `TableSettings.seating` says. Umschlagen also rearranges the seats.',
)
export class SeatsDrawn {
  @NonNullField(
    () => [SeatCard],
    'The cards in the order in which they were turned, with the seat numbers from before the draw.',
  )
  cards!: SeatCard[];

  @NonNullField(() => [Int], 'For each seat after the draw, the seat that its occupant had before.')
  order!: number[];
}

@EventType('The match began.')
export class MatchStarted {
  @NonNullField(() => ID, 'The id of the match, by which its hands are found in the archive.')
  matchId!: string;

  @NonNullField(() => Int, 'The seat that deals first.')
  dealer!: number;
}

@EventType('The server committed to a secret seed for a coming deal.')
export class SeedCommitted {
  @NonNullField(() => Int, HAND_NUMBER)
  handNumber!: number;

  @NonNullField(() => String, 'The SHA-256 hash of the seed.')
  commitment!: string;
}

@EventType('A player gave a salt for a coming deal.')
export class SaltGiven {
  @NonNullField(() => Int, HAND_NUMBER)
  handNumber!: number;

  @NonNullField(() => ID, 'The id of the player who gave the salt.')
  playerId!: string;
}

@EventType('The cutter cut or knocked. This begins a hand.')
export class DeckCut extends MoveEvent {
  @NonNullField(() => ID, "The hand's id.")
  handId!: string;

  @NonNullField(() => Int, HAND_NUMBER)
  handNumber!: number;

  @NullableField(() => Int, 'The number of cards that the cutter lifted, or null for a knock.')
  cut!: number | null;
}

@EventType('A finished hand was counted for the match, and its seed revealed.')
@CostShare(RARE_EVENT_SHARE)
export class HandScored {
  @NonNullField(() => ID, "The hand's id in the archive.")
  handId!: string;

  @NonNullField(() => Int, HAND_NUMBER)
  handNumber!: number;

  @NonNullField(() => StandingType, 'The score of the match after this hand.')
  standing!: StandingType;

  @NonNullField(() => DealProofType, 'The proof that the hand was dealt fairly.')
  proof!: DealProofType;
}

@EventType("A player's time began to run, or began afresh after an outage.")
export class ClockStarted extends SeatEvent {
  @NonNullField(() => DateTime, 'The time at which a stand-in will move for the seat.')
  deadline!: Date;
}

@EventType('A stand-in plays the seat until its player is back.')
export class StandInTookOver extends SeatEvent {
  @NullableField(() => Int, "The seat that called the stand-in, or null if the player's time ran out.")
  calledBy?: number;
}

@EventType('A player took their seat back from the stand-in.')
export class SeatTakenBack extends SeatEvent {}

@EventType("The table's tournament was paused or resumed.")
export class PauseChanged {
  @NonNullField(() => Boolean, 'Whether the tournament is now paused.')
  paused!: boolean;
}

@EventType('A seat signalled. Only its partners, and opponents who noticed, get this event.')
export class SignalSent extends SeatEvent {
  @NonNullField(() => SignalType, 'What the seat signalled.')
  signal!: SignalType;

  @NullableField(
    () => [Int],
    'The other seats that saw the signal. It is null except in a replay with all cards open.',
  )
  seenBy!: number[] | null;
}

@EventType(
  "A player wrote a line. Only the table's players get this event, unless they have muted the writer.",
)
export class ChatPosted {
  @NonNullField(() => ID, 'The id of the player who wrote the line.')
  playerId!: string;
}

@EventType('The viewer muted or unmuted a player. Nobody else gets this event.')
export class MuteChanged {
  @NonNullField(() => ID, 'The id of the player who was muted or unmuted.')
  mutedId!: string;

  @NonNullField(() => Boolean, 'Whether that player is now muted.')
  muted!: boolean;
}

@EventType('The match ended.')
export class MatchEnded {
  @NonNullField(() => OutcomeEnum, 'How the match ended.')
  outcome!: string;

  @NonNullField(() => [Int], 'The sides, best first. The list is empty if the match was aborted.')
  ranking!: number[];

  @NullableField(() => [Int], ABORTED_BY_MEANING)
  abortedBy?: number[];
}

@EventType('A player asked for a rematch. The others accept with `rematch`.')
export class RematchOffered {
  @NonNullField(() => ID, 'The id of the player who asked for the rematch.')
  playerId!: string;

  @NonNullField(() => ID, "The id of the rematch's table.")
  tableId!: string;
}

@EventType('A player will not come to the rematch. At its table, their seat is now free.')
export class RematchDeclined {
  @NonNullField(() => ID, 'The id of the player who will not come.')
  playerId!: string;

  @NonNullField(() => DeclineCauseEnum, 'The reason why the player will not come.', 'declineCause')
  cause!: string;
}

const ClosingEnum = enumOf('ClosingCause', 'Why a table closed.', {
  host: 'Its host closed it.',
  expired: 'Nothing happened for too long.',
  deserted: 'Its last player left.',
  moderator: 'A moderator closed it.',
  declined: 'It was a rematch, and only one player was left who wanted it.',
});

@EventType('The table closed. This is its last event.')
export class TableClosed {
  @NonNullField(() => ClosingEnum, 'The reason why the table closed.', 'closingCause')
  cause!: string;
}
