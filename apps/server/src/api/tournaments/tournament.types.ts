import { CORRECTABLE_MS, type TournamentPhase } from '@gaigel/tournaments';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { resultOf } from '../../transport/graphql/failures';
import { ListLength } from '../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';
import { CorrectionType, EntrantType, EntryType } from './entry.types';
import { TournamentRound, TournamentTable } from './round.types';
import { TournamentSettingsType } from './settings.types';

const PhaseEnum = enumOf<TournamentPhase>('TournamentPhase', 'What a tournament is doing.', {
  entering: 'It waits for players, and for the organiser to start.',
  playing: 'A round is running.',
  betweenRounds: 'Every table has ended; see `Tournament.upcoming`.',
  finished: 'The standings are final, but for corrections.',
  cancelled: 'The organiser cancelled it or lost their account, or it was left idle.',
});
export const UpcomingEnum = enumOf('Upcoming', 'What follows the rounds so far.', {
  round: 'A round.',
  decidingRound: 'A hand among those who tie for first place.',
  end: 'The end: all is played, or fewer than two entries are left.',
});

@ObjectType('Tournament', {
  description: 'A Preisgaigel or a Kreuzgaigel. Whoever has its id may look at it.',
})
export class TournamentType {
  @NonNullField(() => ID, 'Opaque and public.')
  id!: string;

  @NonNullField(() => DateTime, 'When it was made.')
  createdAt!: Date;

  @NullableField(() => DateTime, 'When it was finished or cancelled.')
  endedAt!: Date | null;

  @NonNullField(() => TournamentSettingsType, 'What the organiser has set.')
  settings!: TournamentSettingsType;

  @NullableField(() => Int, 'Rises with each change of the settings. Null once it has ended.')
  settingsVersion!: number | null;

  @NullableField(
    () => TournamentSettingsType,
    'What the viewer last agreed to, while they must agree to `settings`.',
  )
  myAgreedSettings!: TournamentSettingsType | null;

  @NonNullField(() => PhaseEnum, 'What it is doing.')
  phase!: string;

  @NonNullField(() => Boolean, 'While it is paused, nobody moves, no clock runs and no round starts.')
  paused!: boolean;

  @NonNullField(
    () => Boolean,
    `Whether nothing can change any more: ${CORRECTABLE_MS / 60_000} minutes after its end.`,
  )
  closed!: boolean;

  @NonNullField(() => Boolean, 'Whether a round is left to enter for.')
  acceptsEntries!: boolean;

  @NullableField(() => UpcomingEnum, 'What `startRound` would bring. Null but between rounds.')
  upcoming!: string | null;

  @NonNullField(
    () => Boolean,
    'Whether the end is upcoming, and waits for `startRound`: after a correction, or if rounds are left.',
  )
  endNeedsConfirmation!: boolean;

  @NullableField(() => String, 'Lets others enter by invitation. Null but for the organiser and the players.')
  inviteCode!: string | null;

  @NullableField(() => String, 'The SHA-256 of the seed of the next draw. Null once it has ended.')
  nextCommitment!: string | null;

  @NonNullField(() => Int, 'How many players `standings` has.')
  playerCount!: number;

  @NonNullField(
    () => [EntryType],
    'Best first, with running rounds counted; then the entries that have no place.',
  )
  @ListLength(150)
  standings!: EntryType[];

  @NonNullField(() => [TournamentRound], 'Those drawn so far, in order.')
  rounds!: TournamentRound[];

  @NullableField(() => TournamentRound, 'The last of `rounds`.')
  currentRound!: TournamentRound | null;

  @NonNullField(() => [CorrectionType], 'Oldest first.')
  corrections!: CorrectionType[];

  @NullableField(() => EntryType, "The viewer's.")
  myEntry!: EntryType | null;

  @NullableField(() => EntrantType, 'The viewer, among the players of `myEntry`.')
  myEntrant!: EntrantType | null;

  @NullableField(() => TournamentTable, 'Where the viewer is to play now. It has a `tableId`.')
  myTable!: TournamentTable | null;
}

export const TournamentResult = resultOf('TournamentResult', TournamentType);
export const TournamentConnection = connectionType('Tournament', TournamentType);
