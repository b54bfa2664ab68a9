import { AccessLog } from '@gaigel/accounts';
import { type ArchivedHand, SEARCH_TIME_LIMIT_MS } from '@gaigel/read-models';
import { sideOf } from '@gaigel/rules';
import type { TableRules } from '@gaigel/table';
import { Args, ArgsType, ID, Int, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { ViewerId } from '../../transport/graphql/caller';
import { DateTime } from '../../transport/graphql/date-time';
import { NullableField } from '../../transport/graphql/fields';
import { checkedPage, type Connection, connectionOf, PageArgs } from '../../transport/graphql/paging';
import { Reads } from '../../transport/reading/reader';
import { RulesType } from '../rules/rules.types';
import { FinishedHand, FinishedHandConnection } from './archive.types';
import { ARCHIVE_TIMEOUT_MS, requireHand, WAIT_FOR_ARG, waitForHand } from './find-hand';
import { HandFilterInput, handFilterOf } from './hand-filter.input';
import type { ArchiveReads } from './reads';
import { excludingErased } from './without-erased';

@ArgsType()
class FinishedHandsArgs extends PageArgs {
  @NullableField(
    () => ID,
    "Finds only this player's hands. The caller's own id also finds their private hands.",
  )
  playerId?: string | null;

  @NullableField(
    () => ID,
    'Finds only the hands of this match. Private hands are found only if the caller played them.',
  )
  matchId?: string | null;

  @NullableField(() => HandFilterInput, 'Further conditions that a hand must meet.')
  filter?: HandFilterInput | null;

  @NullableField(WAIT_FOR_ARG.type, WAIT_FOR_ARG.description)
  waitFor?: string | null;
}

@Resolver(() => FinishedHand)
export class ArchiveResolver {
  constructor(private readonly accessLog: AccessLog) {}

  @Query(() => FinishedHandConnection, {
    description: `Finished hands, newest first. Paging is stable while new ones arrive. The caller's private hands are included if the search names the caller or a match. Past ${SEARCH_TIME_LIMIT_MS / 1000} seconds it fails with \`LIMIT_EXCEEDED\`.`,
  })
  async finishedHands(
    @Reads() reads: ArchiveReads,
    @ViewerId() viewerId: string | null,
    @Args() args: FinishedHandsArgs,
  ): Promise<Connection<ArchivedHand>> {
    const page = checkedPage(args);
    if (args.waitFor) await waitForHand(reads, args.waitFor);
    const filter = {
      ...handFilterOf(args.filter ?? {}),
      playerId: args.playerId ?? undefined,
      matchId: args.matchId ?? undefined,
    };
    return connectionOf(
      await reads.archive.hands({ viewerId, ...excludingErased(filter, this.accessLog), ...page }),
    );
  }

  @Query(() => FinishedHand, {
    description:
      "A finished hand. An unknown id and another player's private hand both fail with `NOT_FOUND`.",
  })
  async finishedHand(
    @Reads() reads: ArchiveReads,
    @ViewerId() viewerId: string | null,
    @Args('id', { type: () => ID, description: "The hand's id." }) id: string,
    @Args('wait', {
      defaultValue: false,
      description: `Whether to wait up to ${ARCHIVE_TIMEOUT_MS / 1000} seconds for a hand that has just ended to reach the archive.`,
    })
    wait: boolean,
  ): Promise<ArchivedHand> {
    if (wait) await waitForHand(reads, id);
    return requireHand(reads.archive, id, viewerId);
  }

  @ResolveField(() => [Int], { description: 'The side that each seat played for, indexed by seat.' })
  sides(@Parent() { occupants }: ArchivedHand): number[] {
    return occupants.map((_, seat) => sideOf(seat, occupants.length));
  }

  @ResolveField(() => DateTime, { description: 'The time at which the hand was dealt.' })
  startedAt(@Parent() hand: ArchivedHand): Date {
    return new Date(hand.startedAt);
  }

  @ResolveField(() => DateTime, { description: 'The time at which the hand ended.' })
  endedAt(@Parent() hand: ArchivedHand): Date {
    return new Date(hand.endedAt);
  }

  @ResolveField(() => RulesType, { description: 'The rules under which the hand was played.' })
  rules(@Parent() { preset, options }: ArchivedHand): TableRules {
    return { preset, options };
  }
}
