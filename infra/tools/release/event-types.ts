import type { Amendment, HandImported } from '@gaigel/imports';
import type { AbortsCounted, QueueEvent } from '@gaigel/lobby';
import type { AccessChanged } from '@gaigel/players';
import type { TableEvent } from '@gaigel/table';
import type { TournamentEvent } from '@gaigel/tournaments';

type EventType = (
  TableEvent | TournamentEvent | QueueEvent | AbortsCounted | AccessChanged | HandImported | Amendment
)['type'];

const TYPES = [
  'CardsDealt',
  'CardPlayed',
  'TrickTaken',
  'CardsDrawn',
  'PairMelded',
  'DissMelded',
  'TrumpClaimed',
  'TrumpRobbed',
  'FiveAnnounced',
  'AnnouncementLapsed',
  'BonusAwarded',
  'AusCalled',
  'SideChallenged',
  'HandEnded',
  'TableCreated',
  'SettingsChanged',
  'SettingsAgreed',
  'HostChanged',
  'SeatTaken',
  'SeatVacated',
  'SeatsDrawn',
  'MatchStarted',
  'SeedCommitted',
  'SaltGiven',
  'DeckCut',
  'HandScored',
  'ClockStarted',
  'StandInTookOver',
  'SeatTakenBack',
  'PauseChanged',
  'SignalSent',
  'ChatPosted',
  'MuteChanged',
  'MatchEnded',
  'RematchOffered',
  'RematchDeclined',
  'TableClosed',
  'TournamentCreated',
  'TournamentSettingsChanged',
  'DrawCommitted',
  'PlayerEntered',
  'PlayerCheckedIn',
  'PlayerCheckedOut',
  'TournamentSettingsAgreed',
  'PlayerLeft',
  'RoundDrawn',
  'RoundOpened',
  'TableReported',
  'TableCalledOff',
  'TableCorrected',
  'ScoreCorrected',
  'TournamentPauseChanged',
  'TournamentEnded',
  'TournamentClosed',
  'QueueOpened',
  'QueueRestated',
  'TicketIssued',
  'TicketRenewed',
  'TicketPutOnHold',
  'TicketDropped',
  'PlayersMatched',
  'PlayersSeated',
  'QueueClosed',
  'AbortsCounted',
  'AccessChanged',
  'HandImported',
  'SeatClaimed',
  'ImportWithdrawn',
  'ImportRemoved',
] as const satisfies EventType[];

type Missing = Exclude<EventType, (typeof TYPES)[number]>;

/** A new event does not compile until it is listed, and no release freezes until the history has one. */
export const EVENT_TYPES: [Missing] extends [never] ? readonly EventType[] : { missing: Missing } = TYPES;
