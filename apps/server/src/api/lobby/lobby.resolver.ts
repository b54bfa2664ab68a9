import { type Session, Texts } from '@gaigel/accounts';
import type { PageRequest, TableSummary } from '@gaigel/lobby';
import { type LobbyUpdate, type MyTable, MyTables, PublicTables } from '@gaigel/play';
import type { Feed } from '@gaigel/streams';
import { Args, Parent, Query, ResolveField, Resolver, Subscription } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { Cost, COSTS, ListLength } from '../../transport/graphql/field-limits';
import { withoutNulls } from '../../transport/graphql/fields';
import { checkedPage, type Connection, connectionOf } from '../../transport/graphql/paging';
import {
  LobbyArgs,
  LobbyUpdateType,
  MyTableType,
  TableSummaryConnection,
  TableSummaryType,
} from './lobby.types';

function pageRequestOf(args: LobbyArgs): PageRequest {
  return { ...checkedPage(args), filter: withoutNulls(args.filter ?? {}) };
}

@Resolver(() => TableSummaryType)
export class LobbyResolver {
  constructor(
    private readonly publicTables: PublicTables,
    private readonly ownTables: MyTables,
    private readonly texts: Texts,
  ) {}

  @Query(() => TableSummaryConnection, {
    description:
      'The public tables that have not started, and the running ones that allow onlookers. Newest first.',
  })
  async lobby(@Args() args: LobbyArgs): Promise<Connection<TableSummary>> {
    return connectionOf(await this.publicTables.page(pageRequestOf(args)));
  }

  @Subscription(() => LobbyUpdateType, {
    description: 'Keeps a page of `Query.lobby` up to date. The first update holds the whole page.',
    resolve: (update: LobbyUpdate) => update,
  })
  lobbyUpdates(@Args() args: LobbyArgs): Promise<Feed<LobbyUpdate>> {
    return this.publicTables.follow(pageRequestOf(args));
  }

  @Query(() => [MyTableType], {
    description: "The caller's unfinished tables, private ones too. Newest first.",
  })
  @ListLength(20)
  myTables(@Caller() { playerId }: Session): Promise<MyTable[]> {
    return this.ownTables.list(playerId);
  }

  @Subscription(() => [MyTableType], {
    name: 'myTables',
    description: 'All of `Query.myTables`, now and after each change to it.',
    resolve: (tables: MyTable[]) => tables,
  })
  @ListLength(20)
  followMyTables(@Caller() { playerId }: Session): Promise<Feed<MyTable[]>> {
    return this.ownTables.follow(playerId);
  }

  @ResolveField(() => String, {
    nullable: true,
    description:
      "The name as the table's creator typed it. It is null if there is none, if it was erased or removed, and while its author is banned.",
  })
  @Cost(COSTS.batchedLookUp)
  name(@Parent() { nameRef }: TableSummary): Promise<string | null> | null {
    return nameRef === null ? null : this.texts.find(nameRef);
  }
}
