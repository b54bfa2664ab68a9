import { AccessLog, type Player, Players, Texts } from '@gaigel/accounts';
import { TournamentReader, UPDATE_GAP_MS_PER_PLAYER } from '@gaigel/play';
import { isOutOfReach } from '@gaigel/store';
import type { Feed } from '@gaigel/streams';
import {
  entryOfPlayer,
  type EntryView,
  type PublicTournament,
  type TournamentSettings,
  type TournamentView,
  viewTournament,
} from '@gaigel/tournaments';
import {
  Args,
  ArgsType,
  ID,
  Info,
  Parent,
  Query,
  ResolveField,
  Resolver,
  Subscription,
} from '@nestjs/graphql';
import type { GraphQLResolveInfo } from 'graphql';
import { ViewerId } from '../../transport/graphql/caller';
import { Cost, COSTS } from '../../transport/graphql/field-limits';
import { NullableField } from '../../transport/graphql/fields';
import {
  checkedPage,
  type Connection,
  connectionOf,
  type Page,
  PageArgs,
} from '../../transport/graphql/paging';
import { CurrentTask } from '../../transport/limits/sender';
import { Reads } from '../../transport/reading/reader';
import type { Task } from '../../transport/scheduling/task';
import { excludingErased } from '../archive/without-erased';
import { PlayerType } from '../players/player.types';
import { shownPlayerId } from './entrant-names';
import { EntryType } from './entry.types';
import { Organisers } from './organisers';
import type { TournamentReads } from './reads';
import { readsLists } from './reads-lists';
import { TournamentSettingsInput, tournamentSettingsOf, TournamentSettingsType } from './settings.types';
import { TournamentFinder } from './tournament-finder';
import { TournamentConnection, TournamentType } from './tournament.types';

const ID_ARG = { type: () => ID, description: "The tournament's id." };

@ArgsType()
class PastTournamentsArgs extends PageArgs {
  @NullableField(
    () => ID,
    'Lists only the tournaments in which this player has a place, including those by invitation. Those of clubs, and those by invitation with real cards, are listed only to the player.',
  )
  playerId?: string | null;
}

async function viewed(
  { edges, hasNextPage }: Page<PublicTournament>,
  viewerId: string | null,
  task: Task,
): Promise<Connection<TournamentView>> {
  const views: Page<TournamentView>['edges'] = [];
  for (const { cursor, node } of edges) {
    await task.pause();
    views.push({ cursor, node: viewTournament(node, viewerId) });
  }
  return connectionOf({ edges: views, hasNextPage });
}

@Resolver(() => TournamentType)
export class TournamentResolver {
  constructor(
    private readonly finder: TournamentFinder,
    private readonly reader: TournamentReader,
    private readonly players: Players,
    private readonly texts: Texts,
    private readonly accessLog: AccessLog,
    private readonly organisers: Organisers,
  ) {}

  @Query(() => TournamentType, {
    description: 'A tournament, running or past. An unknown id fails with `NOT_FOUND`.',
  })
  tournament(
    @Reads() reads: TournamentReads,
    @ViewerId() viewerId: string | null,
    @Args('id', ID_ARG) id: string,
  ): Promise<TournamentView> {
    return this.finder.view(reads, id, viewerId);
  }

  @Query(() => TournamentSettingsType, {
    description:
      'Resolves settings as `createTournament` would, without creating a tournament. Invalid settings fail with `INVALID_INPUT`.',
  })
  tournamentSettings(
    @Args('input', {
      type: () => TournamentSettingsInput,
      nullable: true,
      description: 'The settings to check.',
    })
    input?: TournamentSettingsInput | null,
  ): TournamentSettings {
    return tournamentSettingsOf(input);
  }

  @Subscription(() => TournamentType, {
    description:
      'A tournament, now and as it changes, until it closes. A new round, a pause and the end come at once; ' +
      `scores and entries at most once in ${UPDATE_GAP_MS_PER_PLAYER} ms for each of its players. ` +
      'A subscription that selects `standings`, `rounds` or `currentRound` is served in batches with others that do, ' +
      'so in a large field all its updates can come seconds late. Follow `myTable` without them.',
    resolve: (view: TournamentView) => view,
  })
  tournamentUpdates(
    @Reads() reads: TournamentReads,
    @ViewerId() viewerId: string | null,
    @Args('tournamentId', ID_ARG) id: string,
    @Info() info: GraphQLResolveInfo,
  ): Promise<Feed<TournamentView>> {
    return this.finder.follow(reads, id, { viewerId, readsLists: readsLists(info) });
  }

  @Query(() => TournamentConnection, {
    description:
      "Tournaments that have not ended: the caller's own, then the public ones, each newest first.",
  })
  async currentTournaments(
    @CurrentTask() task: Task,
    @ViewerId() viewerId: string | null,
    @Args() args: PageArgs,
  ): Promise<Connection<TournamentView>> {
    return viewed(await this.reader.current(viewerId, checkedPage(args)), viewerId, task);
  }

  @Query(() => TournamentConnection, {
    description: 'Public tournaments that were played to the end, newest first.',
  })
  async pastTournaments(
    @CurrentTask() task: Task,
    @Reads() reads: TournamentReads,
    @ViewerId() viewerId: string | null,
    @Args() args: PastTournamentsArgs,
  ): Promise<Connection<TournamentView>> {
    const search = excludingErased({ playerId: args.playerId ?? undefined }, this.accessLog);
    return viewed(
      await reads.pastTournaments.search({ ...search, viewerId, ...checkedPage(args) }),
      viewerId,
      task,
    );
  }

  @ResolveField(() => String, {
    nullable: true,
    description:
      'The name as the organiser typed it. It is null if there is none, if it was erased or removed, and while the organiser is banned.',
  })
  @Cost(COSTS.batchedLookUp)
  name(@Parent() { nameRef }: TournamentView): Promise<string | null> | null {
    return nameRef === null ? null : this.texts.find(nameRef);
  }

  @ResolveField(() => String, {
    description:
      "A link to the tournament, as a path to append to the server's address. It holds the invite code, if one is needed and the viewer has it.",
  })
  link(@Parent() { id, settings, inviteCode }: TournamentView): string {
    const invites = settings.access === 'invitation' && inviteCode !== null;
    return `/tournament/${id}${invites ? `?invite=${inviteCode}` : ''}`;
  }

  @ResolveField(() => ID, {
    nullable: true,
    description: "The organiser's id, or null for an erased account.",
  })
  organiserId(@Parent() { organiserId }: TournamentView): string | null {
    return shownPlayerId(organiserId, this.accessLog);
  }

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'The organiser, or null for an erased or banned account.',
  })
  organiser(@Parent() { organiserId }: TournamentView): Promise<Player | null> {
    return this.players.find(organiserId);
  }

  @ResolveField(() => Boolean, {
    description:
      "Whether the viewer may act as the organiser, as the organisers of the tournament's club also may.",
  })
  @Cost(COSTS.batchedLookUp)
  canOrganise(@Parent() view: TournamentView, @ViewerId() viewerId: string | null): Promise<boolean> {
    // A club's players go on following their tournament while the store is down, when nobody can organise it.
    return this.organisers.has(view, viewerId).catch((error: unknown) => {
      if (isOutOfReach(error)) return false;
      throw error;
    });
  }

  @ResolveField(() => Boolean, {
    description: "Whether the tournament was made as a club's evening, and so is in no public list.",
  })
  isClubEvening(@Parent() { clubId }: TournamentView): boolean {
    return clubId !== null;
  }

  @ResolveField(() => EntryType, { nullable: true, description: "One player's entry, if they have one." })
  entry(
    @Parent() { standings }: TournamentView,
    @Args('playerId', { type: () => ID, description: "The player's id." }) playerId: string,
  ): EntryView | null {
    return entryOfPlayer(standings, shownPlayerId(playerId, this.accessLog));
  }
}
