import { Archive, type ArchivedHand, type TimedEvent } from '@gaigel/read-models';
import { Refusal } from '@gaigel/refusal';
import { isHandEvent, recordOf } from '@gaigel/rules';
import { type DatedEvent, seeEvent, type TableRules } from '@gaigel/table';
import {
  Args,
  ArgsType,
  GraphQLISODateTime,
  ID,
  Parent,
  Query,
  ResolveField,
  Resolver,
} from '@nestjs/graphql';
import DataLoader from 'dataloader';
import { TableEvent } from '../events/table-event';
import { ViewerId } from '../graphql/caller';
import { Maybe } from '../graphql/fields';
import { checkedPage, type Connection, connectionOf, PageArgs } from '../graphql/paging';
import { RulesType } from '../rules/rules.types';
import { FinishedHand, FinishedHandConnection, HandRecordScalar } from './archive.types';
import { ARCHIVE_PATIENCE_MS, WAIT_FOR_ARG } from './wait-for-hand';

@ArgsType()
class FinishedHandsArgs extends PageArgs {
  @Maybe(() => ID, "Only this player's hands. With the caller's own id, private ones too.")
  playerId?: string | null;

  @Maybe(() => ID, 'Only the hands of this match; private ones if the caller played them.')
  matchId?: string | null;

  @Maybe(WAIT_FOR_ARG.type, WAIT_FOR_ARG.description)
  waitFor?: string | null;
}

@Resolver(() => FinishedHand)
export class ArchiveResolver {
  private readonly storedEvents = new DataLoader(
    async (ids: readonly string[]): Promise<TimedEvent[][]> => {
      const byId = await this.archive.handEvents(ids);
      return ids.map((id) => byId.get(id)!);
    },
    { cache: false },
  );

  constructor(private readonly archive: Archive) {}

  @Query(() => FinishedHandConnection, {
    description: 'Finished hands, newest first. Paging is stable while new ones arrive.',
  })
  async finishedHands(
    @ViewerId() viewerId: string | null,
    @Args() args: FinishedHandsArgs,
  ): Promise<Connection<ArchivedHand>> {
    const page = checkedPage(args);
    if (args.waitFor) await this.archive.waitForHand(args.waitFor, ARCHIVE_PATIENCE_MS);
    const filter = { playerId: args.playerId ?? undefined, matchId: args.matchId ?? undefined };
    return connectionOf(await this.archive.hands({ viewerId, ...filter, ...page }));
  }

  @Query(() => FinishedHand, {
    description: 'A finished hand. Fails with `NOT_FOUND`, also for a private hand of others.',
  })
  async finishedHand(
    @ViewerId() viewerId: string | null,
    @Args('id', { type: () => ID, description: "The hand's id." }) id: string,
    @Args('wait', {
      defaultValue: false,
      description: `It has just ended: wait up to ${ARCHIVE_PATIENCE_MS / 1000} seconds for it.`,
    })
    wait: boolean,
  ): Promise<ArchivedHand> {
    if (wait) await this.archive.waitForHand(id, ARCHIVE_PATIENCE_MS);
    const hand = await this.archive.hand(id, viewerId);
    if (hand === null) throw new Refusal('NOT_FOUND', 'There is no such finished hand.');
    return hand;
  }

  @ResolveField(() => GraphQLISODateTime, { description: 'When it was dealt.' })
  startedAt(@Parent() hand: ArchivedHand): Date {
    return new Date(hand.startedAt);
  }

  @ResolveField(() => GraphQLISODateTime, { description: 'When it ended.' })
  endedAt(@Parent() hand: ArchivedHand): Date {
    return new Date(hand.endedAt);
  }

  @ResolveField(() => RulesType, { description: 'The rules that it was played by.' })
  rules(@Parent() { preset, options }: ArchivedHand): TableRules {
    return { preset, options };
  }

  @ResolveField(() => [TableEvent], {
    description: 'The replay: from the cut to the end, with all cards and signals open.',
  })
  async events(@Parent() hand: ArchivedHand): Promise<DatedEvent[]> {
    const stored = await this.storedEvents.load(hand.id);
    return stored.map(({ at, event }, index) => ({
      ...seeEvent(event, 'open', true),
      cursor: String(index + 1),
      at: new Date(at),
    }));
  }

  @ResolveField(() => HandRecordScalar, {
    description: 'Its hand record, with `id`, `points`, `result` and `proof`: one line of `gaigel export`.',
  })
  async record(@Parent() { id, points, result, proof }: ArchivedHand): Promise<object> {
    const stored = await this.storedEvents.load(id);
    return { ...recordOf(stored.map(({ event }) => event).filter(isHandEvent)), id, points, result, proof };
  }
}
