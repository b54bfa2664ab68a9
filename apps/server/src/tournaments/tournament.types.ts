import { CORRECTABLE_MS, type TournamentPhase } from '@gaigel/tournament';
import { ID, Int, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../graphql/date-time';
import { resultOf } from '../graphql/failures';
import { Always, enumOf, Maybe } from '../graphql/fields';
import { connectionType } from '../graphql/paging';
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
  @Always(() => ID, 'Opaque and public.')
  id!: string;

  @Always(() => DateTime, 'When it was made.')
  createdAt!: Date;

  @Maybe(() => DateTime, 'When it was finished or cancelled.')
  endedAt!: Date | null;

  @Always(() => TournamentSettingsType, 'What the organiser has set.')
  settings!: TournamentSettingsType;

  @Maybe(() => Int, 'Rises with each change of the settings. Null once it has ended.')
  settingsVersion!: number | null;

  @Maybe(() => TournamentSettingsType, 'What the viewer last agreed to, while they must agree to `settings`.')
  myAgreedSettings!: TournamentSettingsType | null;

  @Always(() => PhaseEnum, 'What it is doing.')
  phase!: string;

  @Always(() => Boolean, 'While it is paused, nobody moves, no clock runs and no round starts.')
  paused!: boolean;

  @Always(
    () => Boolean,
    `Whether nothing can change any more: ${CORRECTABLE_MS / 60_000} minutes after its end.`,
  )
  closed!: boolean;

  @Always(() => Boolean, 'Whether a round is left to enter for.')
  acceptsEntries!: boolean;

  @Maybe(() => UpcomingEnum, 'What `startRound` would bring. Null but between rounds.')
  upcoming!: string | null;

  @Always(
    () => Boolean,
    'Whether the end is upcoming, and waits for `startRound`: after a correction, or if rounds are left.',
  )
  endNeedsConfirmation!: boolean;

  @Maybe(() => String, 'Lets others enter by invitation. Null but for the organiser and the players.')
  inviteCode!: string | null;

  @Maybe(() => String, 'The SHA-256 of the seed of the next draw. Null once it has ended.')
  nextCommitment!: string | null;

  @Always(() => Int, 'How many players `standings` has.')
  playerCount!: number;

  @Always(() => [EntryType], 'Best first, with running rounds counted; then the entries that have no place.')
  standings!: EntryType[];

  @Always(() => [TournamentRound], 'Those drawn so far, in order.')
  rounds!: TournamentRound[];

  @Maybe(() => TournamentRound, 'The last of `rounds`.')
  currentRound!: TournamentRound | null;

  @Always(() => [CorrectionType], 'Oldest first.')
  corrections!: CorrectionType[];

  @Maybe(() => EntryType, "The viewer's.")
  myEntry!: EntryType | null;

  @Maybe(() => EntrantType, 'The viewer, among the players of `myEntry`.')
  myEntrant!: EntrantType | null;

  @Maybe(() => TournamentTable, 'Where the viewer is to play now. It has a `tableId`.')
  myTable!: TournamentTable | null;
}

export const TournamentResult = resultOf('TournamentResult', TournamentType);
export const TournamentConnection = connectionType('Tournament', TournamentType);
