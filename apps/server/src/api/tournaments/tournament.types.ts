import { CORRECTABLE_MS, CORRECTABLE_WITH_REAL_CARDS_MS, type TournamentPhase } from '@gaigel/tournaments';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { resultOf } from '../../transport/graphql/failures';
import { ListLength } from '../../transport/graphql/field-limits';
import { enumOf, NonNullField, NullableField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';
import { CorrectionType, EntrantType, EntryType } from './entry.types';
import { TournamentRound, TournamentTable } from './round.types';
import { SeatingType } from './seating.types';
import { TournamentSettingsType } from './settings.types';

export const PhaseEnum = enumOf<TournamentPhase>('TournamentPhase', 'The phase that a tournament is in.', {
  entering: 'The tournament waits for players, and for the organiser to start.',
  playing: 'A round is running.',
  betweenRounds: 'Every table has ended; see `Tournament.upcoming`.',
  finished: 'The standings are final, but for corrections.',
  cancelled: 'The organiser cancelled the tournament or lost their account, or the tournament was left idle.',
});
export const UpcomingEnum = enumOf('Upcoming', 'What follows the rounds so far.', {
  round: 'Another round follows.',
  playOff: 'A round of the play-off follows.',
  decidingRound: 'A deciding hand follows, among those who tie for first place.',
  end: 'The tournament ends, because all rounds are played or fewer than two entries are left.',
});

@ObjectType('Tournament', {
  description: 'A Preisgaigel or a Kreuzgaigel. Whoever has its id may look at it.',
})
export class TournamentType {
  @NonNullField(() => ID, "The tournament's id, which is opaque and public.")
  id!: string;

  @NonNullField(() => DateTime, 'The time at which the tournament was created.')
  createdAt!: Date;

  @NullableField(() => DateTime, 'The time at which the tournament was finished or cancelled.')
  endedAt!: Date | null;

  @NonNullField(() => TournamentSettingsType, 'The settings that the organiser has chosen.')
  settings!: TournamentSettingsType;

  @NullableField(
    () => Int,
    'A number that rises with each change of the settings. It is null once the tournament has ended.',
  )
  settingsVersion!: number | null;

  @NullableField(
    () => TournamentSettingsType,
    'The settings that the viewer last agreed to. They are set only while the viewer must agree to `settings`.',
  )
  myAgreedSettings!: TournamentSettingsType | null;

  @NonNullField(() => PhaseEnum, 'The phase that the tournament is in.')
  phase!: string;

  @NonNullField(
    () => Boolean,
    'Whether the tournament is paused. While it is, nobody moves, no clock runs and no round starts.',
  )
  paused!: boolean;

  @NonNullField(
    () => Boolean,
    `Whether nothing can change any more, which is so from ${CORRECTABLE_MS / 60_000} minutes after the tournament's end, or with real cards ${CORRECTABLE_WITH_REAL_CARDS_MS / 86_400_000} days.`,
  )
  closed!: boolean;

  @NonNullField(() => Boolean, 'Whether a round is left to enter for.')
  acceptsEntries!: boolean;

  @NullableField(() => UpcomingEnum, 'What `startRound` would bring. It is null except between rounds.')
  upcoming!: string | null;

  @NonNullField(
    () => Boolean,
    'Whether the end is upcoming but waits for `startRound`, as it does with real cards, after a correction, or if rounds are left.',
  )
  endNeedsConfirmation!: boolean;

  @NullableField(
    () => SeatingType,
    'How the next round would be seated. It is null once the last round has been drawn.',
  )
  nextSeating!: SeatingType | null;

  @NullableField(
    () => DateTime,
    "The time at which the running round's timer ends, if the organiser has set one. It stops no table.",
  )
  timerEndsAt!: Date | null;

  @NullableField(
    () => String,
    'The code with which others enter by invitation. It is null except for the organiser and the players.',
  )
  inviteCode!: string | null;

  @NullableField(
    () => String,
    'The SHA-256 of the seed of the next draw, or null once the tournament has ended.',
  )
  nextCommitment!: string | null;

  @NonNullField(() => Int, 'The number of players in `standings`.')
  playerCount!: number;

  @NonNullField(
    () => [EntryType],
    'The entries, best first and with running rounds counted. Entries that have no place come last.',
  )
  @ListLength(150)
  standings!: EntryType[];

  @NonNullField(() => [TournamentRound], 'The rounds that have been drawn so far, in order.')
  rounds!: TournamentRound[];

  @NullableField(() => TournamentRound, 'The last of `rounds`.')
  currentRound!: TournamentRound | null;

  @NonNullField(() => [CorrectionType], "The organiser's corrections, oldest first.")
  corrections!: CorrectionType[];

  @NullableField(() => EntryType, "The viewer's own entry, if they have one.")
  myEntry!: EntryType | null;

  @NullableField(() => EntrantType, 'The viewer, among the players of `myEntry`.')
  myEntrant!: EntrantType | null;

  @NullableField(
    () => TournamentTable,
    'The table at which the viewer is to play now. It always has a `tableId`, so it is null with real cards.',
  )
  myTable!: TournamentTable | null;
}

export const TournamentResult = resultOf('TournamentResult', TournamentType);
export const TournamentConnection = connectionType('Tournament', TournamentType);
