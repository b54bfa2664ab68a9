import {
  ClubRepository,
  Clubs,
  type Membership,
  type Player,
  Players,
  type Session,
  Texts,
} from '@gaigel/accounts';
import {
  belongsTo,
  type Club,
  type ClubHead,
  isInSight,
  memberLinkedTo,
  organises,
  type Season,
} from '@gaigel/clubs';
import type { TournamentView } from '@gaigel/tournaments';
import { Args, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Caller, ViewerId } from '../../transport/graphql/caller';
import { DateTime } from '../../transport/graphql/date-time';
import { Cost, COSTS, ListLength } from '../../transport/graphql/field-limits';
import {
  checkedPage,
  type Connection,
  connectionOf,
  type Page,
  PageArgs,
} from '../../transport/graphql/paging';
import { Reads } from '../../transport/reading/reader';
import { MyData } from '../players/my-data.types';
import { PlayerType } from '../players/player.types';
import { TournamentType } from '../tournaments/tournament.types';
import {
  CLUB_COST,
  CLUB_ID,
  ClubCodeType,
  ClubConnection,
  ClubInvitationType,
  ClubMembershipType,
  ClubMemberType,
  ClubOrganiserType,
  ClubSummaryType,
  ClubType,
  linkOf,
} from './club.types';
import { type ClubMember, shownCode } from './member.resolver';
import type { ClubReads } from './reads';
import { SeasonType } from './season.types';

/** Returns the fields that a club has in a list too. NestJS lets only one resolver extend each such class. */
function headFields(): abstract new (texts: Texts) => { readonly texts: Texts } {
  abstract class HeadFields {
    constructor(readonly texts: Texts) {}

    @ResolveField(() => String, {
      nullable: true,
      description: "The club's name, or null if a moderator has removed it.",
    })
    @Cost(COSTS.batchedLookUp)
    name(@Parent() { nameRef }: ClubHead): Promise<string | null> {
      return this.texts.find(nameRef);
    }

    @ResolveField(() => String, {
      description: "A link to the club's page, as a path to append to the server's address.",
    })
    link(@Parent() club: ClubHead): string {
      return linkOf(club);
    }

    @ResolveField(() => DateTime, { description: 'The time at which the club was created.' })
    createdAt(@Parent() { createdAt }: ClubHead): Date {
      return new Date(createdAt);
    }

    @ResolveField(() => Boolean, { description: "Whether the viewer is one of the club's organisers." })
    canOrganise(@Parent() club: ClubHead, @ViewerId() viewerId: string | null): boolean {
      return organises(club, viewerId);
    }
  }

  return HeadFields;
}

@Resolver(() => ClubSummaryType)
export class ClubListsResolver extends headFields() {
  constructor(
    texts: Texts,
    private readonly repository: ClubRepository,
  ) {
    super(texts);
  }

  @Query(() => ClubConnection, { description: 'The clubs that have chosen to be listed, newest first.' })
  async listedClubs(@Reads() reads: ClubReads, @Args() args: PageArgs): Promise<Connection<ClubHead>> {
    const { first, after } = checkedPage(args);
    const edges: Page<ClubHead>['edges'] = [];
    // Clubs that are out of sight leave gaps, which further reads fill.
    for (let cursor = after; edges.length <= first;) {
      const found = await reads.clubDirectory.listed(first + 1, cursor);
      edges.push(...found.filter(({ node }) => isInSight(node, this.repository.isActive)));
      if (found.length <= first) break;
      cursor = found.at(-1)!.cursor;
    }
    return connectionOf({ edges: edges.slice(0, first), hasNextPage: edges.length > first });
  }

  @Query(() => [ClubMembershipType], {
    description:
      'The clubs that the caller organises, or in which their account is linked to a member, oldest first.',
  })
  @ListLength(20)
  async myClubs(@Reads() reads: ClubReads, @Caller() { playerId }: Session): Promise<Membership[]> {
    return (await reads.clubDirectory.of(playerId)).filter(({ club }) =>
      isInSight(club, this.repository.isActive),
    );
  }
}

@Resolver(() => ClubType)
export class ClubResolver extends headFields() {
  constructor(
    texts: Texts,
    private readonly repository: ClubRepository,
    private readonly clubs: Clubs,
  ) {
    super(texts);
  }

  @Query(() => ClubType, {
    description:
      'A club. An unknown id fails with `NOT_FOUND`, and so does a club whose organisers are all banned.',
  })
  @Cost(CLUB_COST)
  club(@Args('id', CLUB_ID) id: string): Promise<Club> {
    return this.repository.open(id);
  }

  @Query(() => ClubInvitationType, {
    description: 'Says what a code is for, without using it. One that does not work fails with `NOT_FOUND`.',
  })
  @Cost(CLUB_COST)
  async clubInvitation(
    @Args('code', { description: 'The code that an organiser gave.' }) code: string,
  ): Promise<ClubInvitationType> {
    const { club, memberId } = await this.clubs.invitation(code);
    const member = club.members.find(({ id }) => id === memberId);
    return { club, member: member ? { ...member, club } : null };
  }

  @ResolveField(() => [ClubOrganiserType], { description: 'The organisers, in the order of joining.' })
  organisers(@Parent() { organiserIds }: Club): ClubOrganiserType[] {
    return organiserIds.map((playerId) => ({ playerId }));
  }

  @ResolveField(() => ClubCodeType, {
    nullable: true,
    description: 'The open code with which somebody becomes an organiser. Only organisers see it.',
  })
  organiserCode(@Parent() club: Club, @ViewerId() viewerId: string | null): ClubCodeType | null {
    return shownCode(club, null, viewerId);
  }

  @ResolveField(() => [ClubMemberType], {
    description: 'The roster, in the order in which members were added.',
  })
  @ListLength(150)
  members(@Parent() club: Club): ClubMember[] {
    return club.members.map((member) => ({ ...member, club }));
  }

  @ResolveField(() => ClubMemberType, {
    nullable: true,
    description: "The member to whom the viewer's account is linked.",
  })
  myMember(@Parent() club: Club, @ViewerId() viewerId: string | null): ClubMember | null {
    const member = memberLinkedTo(club, viewerId);
    return member ? { ...member, club } : null;
  }

  @ResolveField(() => [SeasonType], { description: 'The seasons, newest first.' })
  seasons(@Parent() club: Club): (Season & { club: Club })[] {
    return club.seasons.map((season) => ({ ...season, club })).reverse();
  }
}

@Resolver(() => ClubOrganiserType)
export class ClubOrganiserResolver {
  constructor(private readonly players: Players) {}

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'The organiser, or null while they are banned.',
  })
  player(@Parent() { playerId }: ClubOrganiserType): Promise<Player | null> {
    return this.players.find(playerId);
  }
}

@Resolver(() => ClubMembershipType)
export class ClubMembershipResolver {
  constructor(private readonly texts: Texts) {}

  @ResolveField(() => Boolean, { description: "Whether the player's account is linked to a member." })
  isMember(@Parent() { memberNameRef }: Membership): boolean {
    return memberNameRef !== null;
  }

  @ResolveField(() => String, { nullable: true, description: "That member's name on the roster." })
  @Cost(COSTS.batchedLookUp)
  memberName(@Parent() { memberNameRef }: Membership): Promise<string | null> | null {
    return memberNameRef === null ? null : this.texts.find(memberNameRef);
  }
}

@Resolver(() => MyData)
export class MyClubDataResolver {
  @ResolveField(() => [ClubMembershipType], {
    description:
      "The player's clubs, even those that are out of sight. The names that they typed for one are in `texts`.",
  })
  @ListLength(20)
  @Cost(COSTS.databaseRead)
  clubs(@Reads() reads: ClubReads, @Parent() { player }: MyData): Promise<Membership[]> {
    return reads.clubDirectory.of(player.id);
  }
}

@Resolver(() => TournamentType)
export class TournamentClubResolver {
  constructor(private readonly repository: ClubRepository) {}

  @ResolveField(() => ClubType, {
    nullable: true,
    description:
      "The club whose evening this is. A tournament's id can be public, so an unlisted club shows here only to its organisers and linked members.",
  })
  @Cost(CLUB_COST)
  async club(
    @Parent() { clubId }: TournamentView,
    @ViewerId() viewerId: string | null,
  ): Promise<Club | null> {
    const club = clubId === null ? null : await this.repository.byId(clubId);
    if (club === null || !isInSight(club, this.repository.isActive)) return null;
    return club.isListed || belongsTo(club, viewerId) ? club : null;
  }
}
