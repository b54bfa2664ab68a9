import { AccessLog } from '@gaigel/accounts';
import { type ArchivedHand, type ArchivedMatch, replayEvents } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';
import { sideOf } from '@gaigel/rules';
import type { DatedEvent } from '@gaigel/table';
import { Args, ArgsType, ID, Int, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { ViewerId } from '../../transport/graphql/caller';
import { DateTime } from '../../transport/graphql/date-time';
import { Cost, COSTS, ListLength } from '../../transport/graphql/field-limits';
import { NullableField } from '../../transport/graphql/fields';
import { checkedPage, type Connection, connectionOf, PageArgs } from '../../transport/graphql/paging';
import { Reads } from '../../transport/reading/reader';
import { TableEvent } from '../play/events/table-event';
import { OutcomeEnum } from '../play/tables/match.types';
import { FinishedHandConnection } from './archive.types';
import { ARCHIVE_TIMEOUT_MS, waitForMatch } from './find-hand';
import { FinishedMatch, FinishedMatchConnection } from './match.types';
import type { ArchiveReads } from './reads';
import { excludingErased } from './without-erased';

@ArgsType()
class FinishedMatchesArgs extends PageArgs {
  @NullableField(
    () => ID,
    "Finds only this player's matches. The caller's own id also finds their private matches.",
  )
  playerId?: string | null;

  @NullableField(
    () => OutcomeEnum,
    'Finds only matches that ended in this way. By default, aborted ones are listed too.',
  )
  outcome?: ArchivedMatch['outcome'] | null;
}

@Resolver(() => FinishedMatch)
export class MatchesResolver {
  constructor(private readonly accessLog: AccessLog) {}

  @Query(() => FinishedMatchConnection, {
    description: 'Matches that have ended, newest first. Paging is stable while new ones arrive.',
  })
  async finishedMatches(
    @Reads() reads: ArchiveReads,
    @ViewerId() viewerId: string | null,
    @Args() args: FinishedMatchesArgs,
  ): Promise<Connection<ArchivedMatch>> {
    const filter = { playerId: args.playerId ?? undefined, outcome: args.outcome ?? undefined };
    return connectionOf(
      await reads.matches.search({
        viewerId,
        ...excludingErased(filter, this.accessLog),
        ...checkedPage(args),
      }),
    );
  }

  @Query(() => FinishedMatch, {
    description:
      "A match that has ended. An unknown id and another player's private match both fail with `NOT_FOUND`.",
  })
  async finishedMatch(
    @Reads() reads: ArchiveReads,
    @ViewerId() viewerId: string | null,
    @Args('id', { type: () => ID, description: "The match's id." }) id: string,
    @Args('wait', {
      defaultValue: false,
      description: `Whether to wait up to ${ARCHIVE_TIMEOUT_MS / 1000} seconds for a match that has just ended to reach the archive.`,
    })
    wait: boolean,
  ): Promise<ArchivedMatch> {
    if (wait) await waitForMatch(reads, id);
    const match = await reads.matches.match(id, viewerId);
    if (match === null) throw new Refusal('NOT_FOUND', 'There is no such finished match.');
    return match;
  }

  @ResolveField(() => [Int], { description: 'The side that each seat played for, indexed by seat.' })
  sides(@Parent() { occupants }: ArchivedMatch): number[] {
    return occupants.map((_, seat) => sideOf(seat, occupants.length));
  }

  @ResolveField(() => DateTime, { description: 'The time at which the match started.' })
  startedAt(@Parent() match: ArchivedMatch): Date {
    return new Date(match.startedAt);
  }

  @ResolveField(() => DateTime, { description: 'The time at which the match ended.' })
  endedAt(@Parent() match: ArchivedMatch): Date {
    return new Date(match.endedAt);
  }

  @ResolveField(() => Int, { description: 'The number of hands that were finished in the match.' })
  handCount(@Parent() match: ArchivedMatch): number {
    return match.handIds.length;
  }

  @ResolveField(() => FinishedHandConnection, {
    description:
      "The match's finished hands in playing order, each with its replay. A hand's cursor is its number.",
  })
  async hands(
    @Reads() reads: ArchiveReads,
    @Parent() match: ArchivedMatch,
    @ViewerId() viewerId: string | null,
    @Args() args: PageArgs,
  ): Promise<Connection<ArchivedHand>> {
    return connectionOf(await reads.matches.hands(match, viewerId, checkedPage(args)));
  }

  @ResolveField(() => [TableEvent], {
    description:
      "The match's events outside its hands, which every seat saw alike: Umschlagen, the start, stand-ins, each hand's score and the end.",
  })
  @Cost(COSTS.databaseRead)
  @ListLength(20)
  async events(
    @Reads() reads: ArchiveReads,
    @Parent() match: ArchivedMatch,
    @ViewerId() viewerId: string | null,
  ): Promise<DatedEvent[]> {
    return replayEvents(await reads.matches.events(match, viewerId), 'open');
  }
}
