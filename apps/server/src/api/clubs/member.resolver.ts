import { MAX_TEXT_LENGTH, type Player, Players, Rosters, type Session, Texts } from '@gaigel/accounts';
import { type Club, type Member, isOpen, organises } from '@gaigel/clubs';
import { Args, ArgsType, ID, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Caller, ViewerId } from '../../transport/graphql/caller';
import { Cost, COSTS } from '../../transport/graphql/field-limits';
import { NonNullField, NullableField, withoutNulls } from '../../transport/graphql/fields';
import { Rate } from '../../transport/limits/mutation-rates';
import { PlayerType } from '../players/player.types';
import { nameRate } from '../tournaments/named-people.resolver';
import { ClubArgs, ClubCodeType, ClubMemberType, ClubResult, requestOf } from './club.types';

export interface ClubMember extends Member {
  club: Club;
}

/** Returns the open code for a member, or with null the one for an organiser. Only organisers see codes. */
export function shownCode(club: Club, memberId: string | null, viewerId: string | null): ClubCodeType | null {
  if (!organises(club, viewerId)) return null;
  const found = club.invitations.find((each) => each.memberId === memberId);
  if (!found || !isOpen(found, Date.now())) return null;
  return { code: found.code, link: `/clubs?code=${found.code}`, expiresAt: new Date(found.expiresAt) };
}

function shownAccount({ club, playerId }: ClubMember, viewerId: string | null): string | null {
  return playerId === viewerId || organises(club, viewerId) ? playerId : null;
}

@ArgsType()
class MemberArgs extends ClubArgs {
  @NonNullField(() => ID, "The member's id.")
  memberId!: string;
}

@ArgsType()
class ChangeMemberArgs extends MemberArgs {
  @NullableField(
    () => String,
    'The corrected name, which then shows in every evening that the member was ticked for.',
  )
  name?: string | null;

  @NullableField(() => Boolean, 'Whether the member still plays.')
  isActive?: boolean | null;
}

@Resolver(() => ClubMemberType)
export class MemberResolver {
  constructor(
    private readonly rosters: Rosters,
    private readonly players: Players,
    private readonly texts: Texts,
  ) {}

  @Mutation(() => ClubResult, {
    description: 'As organiser, put people on the roster. They need no account.',
  })
  @Rate(nameRate('names'))
  addClubMembers(
    @Caller() actor: Session,
    @Args() args: ClubArgs,
    @Args('names', {
      type: () => [String],
      description: `One name for each new member, in up to ${MAX_TEXT_LENGTH.entrantName} characters.`,
    })
    names: string[],
  ): Promise<Club> {
    return this.rosters.add(requestOf(actor, args), args.clubId, names);
  }

  @Mutation(() => ClubResult, {
    description: 'As organiser, change a member. What is left out stays as it is.',
  })
  changeClubMember(@Caller() actor: Session, @Args() args: ChangeMemberArgs): Promise<Club> {
    const { clubId, memberId, name, isActive } = args;
    return this.rosters.change(requestOf(actor, args), clubId, memberId, withoutNulls({ name, isActive }));
  }

  @Mutation(() => ClubResult, {
    description:
      'As organiser or as that member, take a member off the roster and erase their name from every evening. Their results stay, without a name.',
  })
  eraseClubMember(@Caller() actor: Session, @Args() args: MemberArgs): Promise<Club> {
    return this.rosters.erase(requestOf(actor, args), args.clubId, args.memberId);
  }

  @Mutation(() => ClubResult, {
    description:
      "As organiser or as that member, undo the link to a member's account, whose evenings then count as a guest's.",
  })
  unlinkClubMember(@Caller() actor: Session, @Args() args: MemberArgs): Promise<Club> {
    return this.rosters.unlink(requestOf(actor, args), args.clubId, args.memberId);
  }

  @ResolveField(() => String, {
    nullable: true,
    description: "The member's name, or null if it was erased or removed.",
  })
  @Cost(COSTS.batchedLookUp)
  name(@Parent() { nameRef }: ClubMember): Promise<string | null> {
    return this.texts.find(nameRef);
  }

  @ResolveField(() => ID, {
    nullable: true,
    description: 'The id of the linked account. Only the organisers and its owner see it.',
  })
  playerId(@Parent() member: ClubMember, @ViewerId() viewerId: string | null): string | null {
    return shownAccount(member, viewerId);
  }

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'The player of `playerId`, unless they are banned.',
  })
  player(@Parent() member: ClubMember, @ViewerId() viewerId: string | null): Promise<Player | null> | null {
    const playerId = shownAccount(member, viewerId);
    return playerId === null ? null : this.players.find(playerId);
  }

  @ResolveField(() => ClubCodeType, {
    nullable: true,
    description: 'The open code with which the member links their account. Only organisers see it.',
  })
  code(@Parent() { club, id }: ClubMember, @ViewerId() viewerId: string | null): ClubCodeType | null {
    return shownCode(club, id, viewerId);
  }
}
