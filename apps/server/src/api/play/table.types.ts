import type { Phase, Table } from '@gaigel/table';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { TableEvent } from './events/table-event';
import { DateTime } from '../../transport/graphql/date-time';
import { IllegalMove, resultOf } from '../../transport/graphql/failures';
import { NonNullField, enumOf, NullableField } from '../../transport/graphql/fields';
import { NextDeal } from './hands/deal-proof.types';
import { HandType } from './hands/hand.types';
import { PracticeType } from '../practice/practice.types';
import { TournamentPlace } from '../tournaments/round.types';
import { MatchResult, RematchDeclineType, StandingType } from './tables/match.types';
import { SeatType } from './tables/seat.types';
import { TableSettingsType } from './tables/settings.types';

const PhaseEnum = enumOf<Phase>('TablePhase', 'What a table is doing.', {
  seating: 'It waits for players, and for the host to start.',
  cutting: 'It waits for the cut before a hand.',
  playing: 'A hand is running.',
  ended: 'The match is over.',
});

@ObjectType('Table', {
  description: "A table, which plays one match: a seat's view if the viewer has one, or else an onlooker's.",
})
export class TableType {
  @NonNullField(() => ID, 'Opaque and public.')
  id!: string;

  @NonNullField(
    () => String,
    "This view's place in the viewer's history. Subscribe from it, and send it with a move.",
  )
  cursor!: string;

  @NonNullField(() => DateTime, 'When it was made.')
  createdAt!: Date;

  @NullableField(
    () => ID,
    'The player who seats bots, starts and closes. Null at a table made by quick play or a tournament.',
  )
  hostId!: string | null;

  @NullableField(() => String, "Lets others find and join a private table. Null but for the table's players.")
  inviteCode!: string | null;

  @NonNullField(() => TableSettingsType, 'What it has agreed on.')
  settings!: TableSettingsType;

  @NonNullField(
    () => String,
    'Names these settings. Send it with `joinTable`, `rematch` and `agreeToSettings`.',
  )
  settingsDigest!: string;

  @NullableField(
    () => TableSettingsType,
    'What the viewer last agreed to, if the settings have since changed while they sat here or had a seat kept.',
  )
  agreedSettings!: TableSettingsType | null;

  @NullableField(
    () => PracticeType,
    'Set at a practice table, whose one hand is neither archived nor counted.',
  )
  practice!: PracticeType | null;

  @NullableField(() => TournamentPlace, 'Set at a table of a tournament.')
  tournament!: TournamentPlace | null;

  @NonNullField(() => Boolean, 'Whether its tournament is paused: nobody is awaited, and no move is legal.')
  paused!: boolean;

  @NonNullField(() => PhaseEnum, 'What it is doing.')
  phase!: Phase;

  @NonNullField(
    () => Boolean,
    'Whether it is closed for good. It is forgotten ten minutes later; its hands stay in the archive.',
  )
  closed!: boolean;

  @NonNullField(() => [SeatType], 'In playing order.')
  seats!: SeatType[];

  @NullableField(() => Int, "The viewer's seat. Umschlagen can change it.")
  mySeat!: number | null;

  @NullableField(
    () => Int,
    'The dealer of the running hand, or between hands of the next. Null before the start.',
  )
  dealer!: number | null;

  @NullableField(() => Int, 'The seat that must cut or play now.')
  awaitedSeat!: number | null;

  @NullableField(() => DateTime, 'When a stand-in moves for the awaited seat. Null if no clock is running.')
  deadline!: Date | null;

  @NullableField(() => HandType, 'The running hand, or between hands the one just ended.')
  hand!: HandType | null;

  @NullableField(() => NextDeal, 'The commitment to give a salt for. Null once the match has ended.')
  nextDeal!: NextDeal | null;

  @NullableField(() => ID, 'Finds its hands in the archive. Null before the start.')
  matchId!: string | null;

  @NullableField(() => StandingType, 'Null before the start.')
  standing!: StandingType | null;

  @NonNullField(
    () => Boolean,
    'Whether a player who left now would abort the match, because a side has not yet played.',
  )
  leavingAborts!: boolean;

  @NullableField(() => MatchResult, 'Null until the match has ended.', 'result')
  outcome!: MatchResult | null;

  @NullableField(
    () => ID,
    'The table of the latest rematch that somebody asked for. It may have closed since.',
  )
  rematchId!: string | null;

  @NullableField(() => ID, 'The table that this is a rematch of.')
  rematchOfId!: string | null;

  @NonNullField(
    () => [RematchDeclineType],
    'Who will not come to this rematch, or once the match has ended, to its rematch.',
  )
  rematchDeclines!: RematchDeclineType[];

  @NonNullField(() => [ID], 'The players whom the viewer has muted here.')
  mutedIds!: string[];
}

@ObjectType('TableUpdate', { description: 'What has happened at a table since the last update.' })
export class TableUpdateType {
  @NonNullField(() => String, 'Resume from here.')
  cursor!: string;

  @NonNullField(() => [TableEvent], 'Oldest first.')
  events!: TableEvent[];

  @NonNullField(() => TableType, 'The table as these events leave it, with the legal moves.')
  table!: TableType;

  @NullableField(
    () => TableType,
    "The same as `table` if the viewer's seat must now cut or play, and null otherwise: also when the match ends, and while the seat could only meld, call Aus or challenge. For clients that follow the events.",
  )
  tableOnTurn!: TableType | null;

  @NonNullField(
    () => Boolean,
    'True for a piece of a long catch-up: `table` is as it was earlier, with nobody on turn, and the next piece follows at once.',
  )
  hasMore!: boolean;
}

@ObjectType({ description: 'The command is in the log for good.' })
export class Accepted {
  @NonNullField(() => ID, 'The table that it went to.')
  tableId!: string;

  @NonNullField(() => String, "The caller's cursor right after the command. A retry gets the same one.")
  cursor!: string;

  /** With all its secrets, and so no field. Most clients have the view already, so it is built on demand. */
  state!: Table;
  playerId!: string;
}

export const TableResult = resultOf('TableResult', Accepted);
export const MoveResult = resultOf('MoveResult', Accepted, IllegalMove);
