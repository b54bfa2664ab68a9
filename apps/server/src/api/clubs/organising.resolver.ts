import { Clubs, MAX_TEXT_LENGTH, type Session } from '@gaigel/accounts';
import type { Club } from '@gaigel/clubs';
import { Args, ArgsType, Field, ID, Mutation, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { NonNullField, NullableField, withoutNulls } from '../../transport/graphql/fields';
import {
  CLUB_ID,
  ClubArgs,
  type ClubDeleted,
  ClubDeletionResult,
  ClubResult,
  KeyArgs,
  requestOf,
} from './club.types';

const NAME = `The club's name, in up to ${MAX_TEXT_LENGTH.clubName} characters.`;
const IS_LISTED = 'Whether to list the club, which shows its pages and all its names to everybody.';

@ArgsType()
class CreateClubArgs extends KeyArgs {
  @NonNullField(() => String, NAME) name!: string;
  @Field(() => Boolean, { defaultValue: false, description: IS_LISTED }) isListed!: boolean;
}

@ArgsType()
class ChangeClubArgs extends ClubArgs {
  @NullableField(() => String, NAME) name?: string | null;
  @NullableField(() => Boolean, IS_LISTED) isListed?: boolean | null;
}

@ArgsType()
class InvitationArgs extends ClubArgs {
  @NullableField(
    () => ID,
    'The member whose account the code links. Without one, the code makes an organiser.',
  )
  memberId?: string | null;
}

@Resolver()
export class ClubOrganisingResolver {
  constructor(private readonly clubs: Clubs) {}

  @Mutation(() => ClubResult, { description: 'Found a club, and be its first organiser.' })
  createClub(@Caller() actor: Session, @Args() args: CreateClubArgs): Promise<Club> {
    return this.clubs.create(requestOf(actor, args), { name: args.name, isListed: args.isListed });
  }

  @Mutation(() => ClubResult, {
    description: 'As organiser, change a club. What is left out stays as it is.',
  })
  changeClub(@Caller() actor: Session, @Args() args: ChangeClubArgs): Promise<Club> {
    const { clubId, name, isListed } = args;
    return this.clubs.change(requestOf(actor, args), clubId, withoutNulls({ name, isListed }));
  }

  @Mutation(() => ClubDeletionResult, {
    description:
      'As organiser, delete a club with its roster and seasons. Its tournaments stay, without the names that were entered. Safe to repeat.',
  })
  async deleteClub(
    @Caller() { playerId }: Session,
    @Args('clubId', CLUB_ID) clubId: string,
  ): Promise<ClubDeleted> {
    await this.clubs.delete(playerId, clubId);
    return { clubId };
  }

  @Mutation(() => ClubResult, {
    description:
      'As organiser, make a new `Club.organiserCode` or `ClubMember.code`. It replaces the one before.',
  })
  inviteToClub(@Caller() actor: Session, @Args() args: InvitationArgs): Promise<Club> {
    return this.clubs.invite(requestOf(actor, args), args.clubId, args.memberId ?? null);
  }

  @Mutation(() => ClubResult, { description: 'As organiser, end a code before it is used.' })
  withdrawClubInvitation(@Caller() actor: Session, @Args() args: InvitationArgs): Promise<Club> {
    return this.clubs.withdrawInvitation(requestOf(actor, args), args.clubId, args.memberId ?? null);
  }

  @Mutation(() => ClubResult, {
    description:
      "Use a code: become an organiser, or agree that the caller's evenings in the club count for a member. `clubInvitation` says which.",
  })
  acceptClubInvitation(
    @Caller() actor: Session,
    @Args() args: KeyArgs,
    @Args('code', { description: 'The code that an organiser gave.' }) code: string,
  ): Promise<Club> {
    return this.clubs.accept(requestOf(actor, args), code);
  }

  @Mutation(() => ClubResult, {
    description:
      'As organiser, remove an organiser, or step down. One who is not banned must stay. All open codes lapse.',
  })
  removeClubOrganiser(
    @Caller() actor: Session,
    @Args() args: ClubArgs,
    @Args('playerId', { type: () => ID, description: "The organiser's id." }) playerId: string,
  ): Promise<Club> {
    return this.clubs.removeOrganiser(requestOf(actor, args), args.clubId, playerId);
  }
}
