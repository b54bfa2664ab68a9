import { ClubRepository, MAX_TEXT_LENGTH, Rosters, Seasons, type Session } from '@gaigel/accounts';
import { type Club, eveningRefusal, memberOf, notClubOrganiser, organises } from '@gaigel/clubs';
import { TournamentCommands } from '@gaigel/play';
import { invalidInput, unlessRefused } from '@gaigel/refusal';
import {
  type Tournament,
  type TournamentSettings,
  type TournamentView,
  viewTournament,
} from '@gaigel/tournaments';
import { Args, ArgsType, ID, Int, Mutation, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { NonNullField, NullableField, withoutNulls } from '../../transport/graphql/fields';
import { Rate } from '../../transport/limits/mutation-rates';
import { CurrentTask } from '../../transport/limits/sender';
import type { Task } from '../../transport/scheduling/task';
import { TypedTexts } from '../players/typed-texts';
import { nameRate } from '../tournaments/named-people.resolver';
import { TournamentSettingsInput, tournamentSettingsOf } from '../tournaments/settings.types';
import { TournamentService } from '../tournaments/tournament.service';
import { TournamentResult } from '../tournaments/tournament.types';
import { ClubArgs, ClubResult, requestOf } from './club.types';
import { EveningFinder } from './evening-finder';
import { GuestChoiceInput } from './evening.types';

const SEASON = 'The season in which the evening is to count. Without one, it counts in none.';

@ArgsType()
class CreateEveningArgs extends ClubArgs {
  @NullableField(() => ID, SEASON)
  seasonId?: string | null;

  @NullableField(
    () => String,
    `The tournament's name, in up to ${MAX_TEXT_LENGTH.tournamentName} characters. Online it is public, as the hands are.`,
  )
  name?: string | null;

  @NullableField(
    () => TournamentSettingsInput,
    "The tournament's settings. By default they are those of the club's last evening.",
  )
  settings?: TournamentSettingsInput | null;
}

@ArgsType()
class EveningArgs extends ClubArgs {
  @NonNullField(() => ID, "The id of one of the club's tournaments.")
  tournamentId!: string;
}

@ArgsType()
class MoveEveningArgs extends EveningArgs {
  @NullableField(() => ID, SEASON)
  seasonId?: string | null;
}

@ArgsType()
class EnterMembersArgs extends EveningArgs {
  @NonNullField(() => [ID], 'The members to enter. Where partners are chosen, each two in a row are a pair.')
  memberIds!: string[];

  @NullableField(() => Int, 'How many pairs the list begins with, as for `enterByName`.')
  pairCount?: number | null;

  @NullableField(() => Int, 'The entry that the one member of the list joins, as for `enterByName`.')
  partnerOf?: number | null;
}

/** The mutations with which organisers hold a club's evenings. */
@Resolver()
export class HostingResolver {
  constructor(
    private readonly repository: ClubRepository,
    private readonly seasons: Seasons,
    private readonly rosters: Rosters,
    private readonly finder: EveningFinder,
    private readonly commands: TournamentCommands,
    private readonly tournaments: TournamentService,
    private readonly typedTexts: TypedTexts,
  ) {}

  @Mutation(() => TournamentResult, {
    description:
      "As organiser, make a tournament of the club. All the club's organisers can run it, and only the club lists it.",
  })
  async createClubEvening(
    @CurrentTask() task: Task,
    @Caller() actor: Session,
    @Args() args: CreateEveningArgs,
  ): Promise<TournamentView> {
    const request = requestOf(actor, args);
    const seasonId = args.seasonId ?? null;
    const club = await this.organised(actor, args.clubId);
    // A retry must not be refused for the room that its own evening takes.
    const refusal = eveningRefusal(club, seasonId);
    if (refusal && (await this.repository.changedBy(request)) === null) throw refusal;

    const settings = args.settings
      ? tournamentSettingsOf(args.settings)
      : await this.lastSettings(task, club);
    const create = (nameRef: string | null): Promise<Tournament> =>
      this.commands.create(request, { settings, nameRef, clubId: club.id });
    const name = args.name?.trim();
    const made = await (name
      ? this.typedTexts.withRef(request, 'tournamentName', name, create)
      : create(null));
    await this.seasons.putEvening(request, club.linkId, { tournamentId: made.id, seasonId });
    return viewTournament(made, actor.playerId);
  }

  @Mutation(() => ClubResult, {
    description:
      "As organiser, say in which season an evening counts. It also puts one back on the club's list.",
  })
  async moveClubEvening(
    @CurrentTask() task: Task,
    @Caller() actor: Session,
    @Args() args: MoveEveningArgs,
  ): Promise<Club> {
    const club = await this.organised(actor, args.clubId);
    const { tournamentId } = await this.finder.summary(task, club, args.tournamentId);
    return this.seasons.putEvening(requestOf(actor, args), club.linkId, {
      tournamentId,
      seasonId: args.seasonId ?? null,
    });
  }

  @Mutation(() => ClubResult, {
    description:
      "As organiser, take an evening off the club's list, and out of its season. The tournament stays as it is.",
  })
  removeClubEvening(@Caller() actor: Session, @Args() args: EveningArgs): Promise<Club> {
    return this.seasons.removeEvening(requestOf(actor, args), args.clubId, args.tournamentId);
  }

  @Mutation(() => TournamentResult, {
    description:
      'As organiser, enter members in an evening with real cards, under their names on the roster. Those whom it has entered before are skipped.',
  })
  @Rate(nameRate('memberIds'))
  async enterClubMembers(
    @CurrentTask() task: Task,
    @Caller() actor: Session,
    @Args() args: EnterMembersArgs,
  ): Promise<TournamentView> {
    const club = await this.organised(actor, args.clubId);
    const { memberIds, pairCount, partnerOf } = args;
    if (memberIds.length === 0 || new Set(memberIds).size < memberIds.length)
      throw invalidInput('memberIds', 'Give at least one member, and each only once.');
    const people = memberIds.map((memberId) => ({
      memberId,
      nameRef: unlessRefused(memberOf(club, memberId)).nameRef,
    }));
    await this.finder.summary(task, club, args.tournamentId);
    return this.tournaments.submit(actor, args, {
      type: 'enterByName',
      people,
      ...withoutNulls({ pairCount, partnerOf }),
    });
  }

  @Mutation(() => ClubResult, {
    description:
      'As organiser, say for which members the entries count that were made by name and not from the roster.',
  })
  @Rate(nameRate('guests'))
  async assignClubGuests(
    @CurrentTask() task: Task,
    @Caller() actor: Session,
    @Args() args: EveningArgs,
    @Args('guests', {
      type: () => [GuestChoiceInput],
      description: 'The guests to change. Any others stay as they are.',
    })
    guests: GuestChoiceInput[],
  ): Promise<Club> {
    const evening = await this.finder.summary(
      task,
      await this.organised(actor, args.clubId),
      args.tournamentId,
    );
    const choices = guests.map(({ guestId, memberId, asNewMember }) => ({
      guestId,
      memberId: memberId ?? undefined,
      asNewMember,
    }));
    return this.rosters.assign(requestOf(actor, args), args.clubId, evening, choices);
  }

  private async organised({ playerId }: Session, clubId: string): Promise<Club> {
    const club = await this.repository.open(clubId);
    if (!organises(club, playerId)) throw notClubOrganiser();
    return club;
  }

  private async lastSettings(task: Task, club: Club): Promise<TournamentSettings> {
    const [last] = await this.finder.outlines(task, club, club.evenings.slice(-1));
    return last?.facts?.settings ?? tournamentSettingsOf(null);
  }
}
