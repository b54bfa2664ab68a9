import { CLUB_INVITATION_DAYS, type ClubHead } from '@gaigel/clubs';
import type { Request } from '@gaigel/play';
import { ArgsType, ID, ObjectType } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { resultOf } from '../../transport/graphql/failures';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { connectionType } from '../../transport/graphql/paging';
import { TOURNAMENT_KEY_MEANING } from '../tournaments/tournament.service';

/** A large club takes about a millisecond to read. */
export const CLUB_COST = 1000;

export function linkOf({ linkId }: ClubHead): string {
  return `/club/${linkId}`;
}

export const CLUB_ID = { type: () => ID, description: "The club's id." };

@ObjectType('ClubSummary', { description: 'A club in a list.' })
export class ClubSummaryType {
  @NonNullField(
    () => ID,
    "The club's id. Whoever has it may see the club, so it is as private as the link.",
    'id',
  )
  linkId!: string;

  @NonNullField(
    () => Boolean,
    'Whether the club has chosen to be in `listedClubs`, where everybody finds its id.',
  )
  isListed!: boolean;
}

@ObjectType('Club', {
  description: 'A club, with its roster, seasons and evenings. Whoever has its id may look at it.',
})
export class ClubType extends ClubSummaryType {}

@ObjectType('ClubOrganiser', { description: 'A player who runs a club, and all its evenings.' })
export class ClubOrganiserType {
  @NonNullField(() => ID, "The organiser's id.")
  playerId!: string;
}

@ObjectType('ClubMember', { description: "A person on a club's roster. A member needs no account." })
export class ClubMemberType {
  @NonNullField(() => ID, "The member's id.")
  id!: string;

  @NonNullField(
    () => Boolean,
    'Whether the member still plays. One who does not keeps their name and results.',
  )
  isActive!: boolean;
}

@ObjectType('ClubCode', {
  description: `A code that lets one account in, once and within ${CLUB_INVITATION_DAYS} days.`,
})
export class ClubCodeType {
  @NonNullField(() => String, 'The code, for `acceptClubInvitation`. Case, spaces and dashes do not matter.')
  code!: string;

  @NonNullField(() => String, "A link that holds the code, as a path to append to the server's address.")
  link!: string;

  @NonNullField(() => DateTime, 'The time from which the code no longer works.')
  expiresAt!: Date;
}

@ObjectType('ClubInvitation', { description: 'What accepting a code would do.' })
export class ClubInvitationType {
  @NonNullField(() => ClubSummaryType, 'The club that invites.')
  club!: unknown;

  @NullableField(
    () => ClubMemberType,
    'The member to whom the account would be linked. If it is null, the player would become an organiser.',
  )
  member!: unknown;
}

@ObjectType('ClubMembership', { description: 'What a player is in a club.' })
export class ClubMembershipType {
  @NonNullField(() => ClubSummaryType, 'The club.')
  club!: unknown;

  @NonNullField(() => Boolean, 'Whether the player organises the club.')
  isOrganiser!: boolean;

  @NonNullField(
    () => Boolean,
    "Whether nobody else does, so that the club would be erased with the player's account.",
  )
  isOnlyOrganiser!: boolean;
}

@ObjectType({ description: 'The club is gone, with all its names.' })
export class ClubDeleted {
  @NonNullField(() => ID, "The club's former id.")
  clubId!: string;
}

export const ClubResult = resultOf('ClubResult', ClubType);
export const ClubDeletionResult = resultOf('ClubDeletionResult', ClubDeleted);
export const ClubConnection = connectionType('ClubSummary', ClubSummaryType);

@ArgsType()
export class KeyArgs {
  @NullableField(() => String, TOURNAMENT_KEY_MEANING)
  key?: string | null;
}

@ArgsType()
export class ClubArgs extends KeyArgs {
  @NonNullField(() => ID, CLUB_ID.description)
  clubId!: string;
}

export function requestOf(actor: Request['actor'], { key }: KeyArgs): Request {
  return { actor, key: key ?? null };
}
