import { Field, ID, InputType, Int, ObjectType } from '@nestjs/graphql';
import { ListLength } from '../../transport/graphql/field-limits';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';
import { TournamentSettingsType } from '../tournaments/settings.types';
import { PhaseEnum } from '../tournaments/tournament.types';

@ObjectType('EveningFacts', { description: "The outline of an evening's tournament." })
export class EveningFactsType {
  @NonNullField(() => PhaseEnum, 'The phase that the tournament is in.')
  phase!: string;

  @NonNullField(() => TournamentSettingsType, "The tournament's settings.")
  settings!: TournamentSettingsType;

  @NonNullField(() => Int, 'The number of players.')
  playerCount!: number;
}

@ObjectType('ClubEvening', { description: 'A tournament of a club.' })
export class ClubEveningType {
  @NonNullField(() => ID, "The tournament's id.")
  tournamentId!: string;

  @NullableField(() => ID, 'The season in which the evening counts, if any.')
  seasonId!: string | null;

  @NullableField(
    () => EveningFactsType,
    'The outline of the tournament. It is null, and the evening counts for nothing, while the archive lacks a tournament that has closed.',
  )
  facts!: unknown;
}

@ObjectType('EveningGuest', {
  description: 'Somebody who was entered in an evening by name, and not from the roster.',
})
export class EveningGuestType {
  @NonNullField(() => ID, "The guest's id, for `assignClubGuests`.", 'id')
  nameRef!: string;

  @NullableField(() => ID, 'The member for whom the entry counts, if any.')
  memberId!: string | null;
}

@ObjectType('Attendance', { description: 'Who is in an evening.' })
export class AttendanceType {
  @NonNullField(
    () => [ID],
    'The members who are in it: from the roster, with a linked account, or as an assigned guest.',
  )
  memberIds!: string[];

  @NonNullField(() => [EveningGuestType], 'Those who were entered by name, and not from the roster.')
  @ListLength(150)
  guests!: unknown[];
}

@InputType({
  description: "Says for whom a guest's entry counts. With only `guestId`, it counts for no member.",
})
export class GuestChoiceInput {
  @NonNullField(() => ID, 'The `id` of an `EveningGuest`.')
  guestId!: string;

  @NullableField(() => ID, 'The member for whom the entry is to count.')
  memberId?: string | null;

  @Field(() => Boolean, {
    defaultValue: false,
    description: "Whether to put the guest's name on the roster, as a new member.",
  })
  asNewMember!: boolean;
}

export const ClubEveningConnection = connectionType('ClubEvening', ClubEveningType);
