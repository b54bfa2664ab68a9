import {
  ClubRepository,
  MAX_TEXT_LENGTH,
  type Player,
  Players,
  Seasons,
  type Session,
  Texts,
} from '@gaigel/accounts';
import { type Club, eveningsOf, type Season, type SeasonRules, type SeasonStanding } from '@gaigel/clubs';
import { Args, ArgsType, ID, Int, Mutation, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { Cost, COSTS } from '../../transport/graphql/field-limits';
import { NonNullField, NullableField } from '../../transport/graphql/fields';
import { CurrentTask } from '../../transport/limits/sender';
import type { Task } from '../../transport/scheduling/task';
import { PlayerType } from '../players/player.types';
import { CLUB_ID, ClubArgs, ClubResult, linkOf, requestOf } from './club.types';
import { EveningFinder } from './evening-finder';
import { StandingNames } from './standing-names';
import {
  SEASON_ID,
  SeasonRulesInput,
  seasonRulesOf,
  SeasonRulesType,
  SeasonStandingType,
  SeasonTableType,
  SeasonType,
} from './season.types';

/** Adding up a season reads each of its tournaments. */
const SEASON_COST = 20_000;

const NAME = `The season's name, in up to ${MAX_TEXT_LENGTH.seasonName} characters.`;

type ClubSeason = Season & { club: Club };

@ArgsType()
class CreateSeasonArgs extends ClubArgs {
  @NonNullField(() => String, NAME) name!: string;
  @NullableField(() => SeasonRulesInput, 'How the season adds up its evenings.')
  rules?: SeasonRulesInput | null;
}

@ArgsType()
class SeasonArgs extends ClubArgs {
  @NonNullField(() => ID, SEASON_ID.description) seasonId!: string;
}

@ArgsType()
class ChangeSeasonArgs extends SeasonArgs {
  @NullableField(() => String, NAME) name?: string | null;

  @NullableField(() => SeasonRulesInput, 'The complete new rules, which hold for past evenings too.')
  rules?: SeasonRulesInput | null;
}

@Resolver(() => SeasonType)
export class SeasonResolver {
  constructor(
    private readonly repository: ClubRepository,
    private readonly seasons: Seasons,
    private readonly finder: EveningFinder,
    private readonly texts: Texts,
  ) {}

  @Query(() => SeasonTableType, {
    description:
      'Adds up a season from its tournaments as they stand now. An unknown id fails with `NOT_FOUND`.',
  })
  @Cost(SEASON_COST)
  async seasonTable(
    @CurrentTask() task: Task,
    @Args('clubId', CLUB_ID) clubId: string,
    @Args('seasonId', SEASON_ID) seasonId: string,
  ): Promise<SeasonTableType> {
    const club = await this.repository.open(clubId);
    const { season, ...table } = await this.finder.season(task, club, seasonId);
    return { ...table, club, season: { ...season, club } };
  }

  @Query(() => SeasonRulesType, {
    description: 'Resolves rules as `createSeason` would. Invalid rules fail with `INVALID_INPUT`.',
  })
  seasonRules(
    @Args('input', { type: () => SeasonRulesInput, nullable: true, description: 'The rules to check.' })
    input?: SeasonRulesInput | null,
  ): SeasonRules {
    return seasonRulesOf(input);
  }

  @Mutation(() => ClubResult, {
    description: 'As organiser, begin a season. It is then the first of `Club.seasons`.',
  })
  createSeason(@Caller() actor: Session, @Args() args: CreateSeasonArgs): Promise<Club> {
    return this.seasons.create(requestOf(actor, args), args.clubId, args.name, seasonRulesOf(args.rules));
  }

  @Mutation(() => ClubResult, {
    description: 'As organiser, change a season. What is left out stays as it is.',
  })
  changeSeason(@Caller() actor: Session, @Args() args: ChangeSeasonArgs): Promise<Club> {
    const input = { name: args.name ?? undefined, rules: args.rules ? seasonRulesOf(args.rules) : undefined };
    return this.seasons.change(requestOf(actor, args), args.clubId, args.seasonId, input);
  }

  @Mutation(() => ClubResult, {
    description: 'As organiser, delete a season. Its evenings stay with the club.',
  })
  deleteSeason(@Caller() actor: Session, @Args() args: SeasonArgs): Promise<Club> {
    return this.seasons.delete(requestOf(actor, args), args.clubId, args.seasonId);
  }

  @ResolveField(() => String, {
    nullable: true,
    description: "The season's name, or null if a moderator has removed it.",
  })
  @Cost(COSTS.batchedLookUp)
  name(@Parent() { nameRef }: ClubSeason): Promise<string | null> {
    return this.texts.find(nameRef);
  }

  @ResolveField(() => String, {
    description: "A link to the season's page, as a path to append to the server's address.",
  })
  link(@Parent() { club, id }: ClubSeason): string {
    return `${linkOf(club)}/season/${id}`;
  }

  @ResolveField(() => Int, { description: 'The number of evenings in the season, finished or not.' })
  eveningCount(@Parent() { club, id }: ClubSeason): number {
    return eveningsOf(club, id).length;
  }
}

@Resolver(() => SeasonStandingType)
export class SeasonStandingResolver {
  constructor(
    private readonly names: StandingNames,
    private readonly players: Players,
  ) {}

  @ResolveField(() => String, {
    nullable: true,
    description:
      "The name on the roster, or a guest's own. It is null if it was erased or removed, and for a banned guest.",
  })
  @Cost(COSTS.batchedLookUp)
  name(@Parent() standing: SeasonStanding): Promise<string | null> {
    return this.names.of(standing);
  }

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'The account of a guest who has one. It is null for a member.',
  })
  player(@Parent() { accountId }: SeasonStanding): Promise<Player | null> | null {
    return accountId === null ? null : this.players.find(accountId);
  }
}
