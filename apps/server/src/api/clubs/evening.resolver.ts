import { Texts } from '@gaigel/accounts';
import { belongsTo, type Club } from '@gaigel/clubs';
import { TournamentReader } from '@gaigel/play';
import { Refusal } from '@gaigel/refusal';
import { Args, ID, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { ViewerId } from '../../transport/graphql/caller';
import { DateTime } from '../../transport/graphql/date-time';
import { Cost, COSTS } from '../../transport/graphql/field-limits';
import { checkedPage, type Connection, connectionOf, PageArgs } from '../../transport/graphql/paging';
import { CurrentTask } from '../../transport/limits/sender';
import type { Task } from '../../transport/scheduling/task';
import { CLUB_COST, ClubType } from './club.types';
import { type ClubEvening, EveningFinder } from './evening-finder';
import type { Attendance } from './evening-reads';
import {
  AttendanceType,
  ClubEveningConnection,
  ClubEveningType,
  EveningFactsType,
  EveningGuestType,
} from './evening.types';

/** A page of evenings reads each of its tournaments. */
const PAGE_COST = 10_000;

type Facts = NonNullable<ClubEvening['facts']>;

@Resolver(() => ClubType)
export class ClubEveningsResolver {
  constructor(private readonly finder: EveningFinder) {}

  @ResolveField(() => ClubEveningConnection, { description: "The club's tournaments, newest first." })
  @Cost(PAGE_COST)
  async evenings(
    @CurrentTask() task: Task,
    @Parent() club: Club,
    @Args() args: PageArgs,
  ): Promise<Connection<ClubEvening>> {
    const { first, after } = checkedPage(args);
    const end =
      after === undefined
        ? club.evenings.length
        : club.evenings.findIndex(({ tournamentId }) => tournamentId === after);
    if (end < 0) throw new Refusal('INVALID_CURSOR', "This is not a cursor from the club's evenings.");
    const found = await this.finder.outlines(
      task,
      club,
      club.evenings.slice(Math.max(0, end - first), end).reverse(),
    );
    return connectionOf({
      edges: found.map((node) => ({ cursor: node.tournamentId, node })),
      hasNextPage: end > first,
    });
  }

  @ResolveField(() => ClubEveningType, { nullable: true, description: "One of the club's `evenings`." })
  @Cost(CLUB_COST)
  async evening(
    @CurrentTask() task: Task,
    @Parent() club: Club,
    @Args('tournamentId', { type: () => ID, description: "The tournament's id." }) id: string,
  ): Promise<ClubEvening | null> {
    const listed = club.evenings.filter(({ tournamentId }) => tournamentId === id);
    return (await this.finder.outlines(task, club, listed))[0] ?? null;
  }
}

@Resolver(() => ClubEveningType)
export class EveningResolver {
  constructor(
    private readonly finder: EveningFinder,
    private readonly tournaments: TournamentReader,
  ) {}

  @ResolveField(() => String, {
    description:
      "A link to the tournament, as a path to append to the server's address. " +
      "For the club's organisers and linked members it holds the invite code, if one is needed.",
  })
  @Cost(COSTS.batchedLookUp)
  async link(
    @Parent() { club, tournamentId, facts }: ClubEvening,
    @ViewerId() viewerId: string | null,
  ): Promise<string> {
    const isOver = facts === null || facts.phase === 'finished' || facts.phase === 'cancelled';
    const invites = !isOver && facts.settings.access === 'invitation' && belongsTo(club, viewerId);
    const held = invites ? await this.tournaments.find(tournamentId) : null;
    return `/tournament/${tournamentId}${held ? `?invite=${held.inviteCode}` : ''}`;
  }

  @ResolveField(() => AttendanceType, { description: 'Who is in the evening.' })
  @Cost(CLUB_COST)
  attendance(@CurrentTask() task: Task, @Parent() { club, tournamentId }: ClubEvening): Promise<Attendance> {
    return this.finder.attendance(task, club, tournamentId);
  }
}

@Resolver(() => EveningFactsType)
export class EveningFactsResolver {
  constructor(private readonly texts: Texts) {}

  @ResolveField(() => String, {
    nullable: true,
    description: 'The name of the tournament, as `Tournament.name` gives it.',
  })
  @Cost(COSTS.batchedLookUp)
  name(@Parent() { nameRef }: Facts): Promise<string | null> | null {
    return nameRef === null ? null : this.texts.find(nameRef);
  }

  @ResolveField(() => DateTime, {
    description: 'The time at which the tournament ended or, until then, was created.',
  })
  date(@Parent() { date }: Facts): Date {
    return new Date(date);
  }
}

@Resolver(() => EveningGuestType)
export class EveningGuestResolver {
  constructor(private readonly texts: Texts) {}

  @ResolveField(() => String, {
    nullable: true,
    description: "The guest's name, or null if it was erased or removed.",
  })
  @Cost(COSTS.batchedLookUp)
  name(@Parent() { nameRef }: EveningGuestType): Promise<string | null> {
    return this.texts.find(nameRef);
  }
}
