import type { Session } from '@gaigel/accounts';
import { Archive, type ArchivedHand } from '@gaigel/read-models';
import { Args, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { checkedPage, type Connection, connectionOf, PageArgs } from '../../transport/graphql/paging';
import { FinishedHandConnection } from '../archive/archive.types';
import { MyData } from '../players/my-data.types';

@Resolver(() => MyData)
export class MyImportsResolver {
  constructor(private readonly archive: Archive) {}

  @Query(() => FinishedHandConnection, {
    description: 'The hands that the caller has imported, newest first.',
  })
  async myImports(
    @Caller() { playerId }: Session,
    @Args() args: PageArgs,
  ): Promise<Connection<ArchivedHand>> {
    return connectionOf(await this.archive.handsImportedBy(playerId, checkedPage(args)));
  }

  @ResolveField(() => FinishedHandConnection, {
    description: 'The hands that the player imported, newest first.',
  })
  async imports(@Parent() { player }: MyData, @Args() args: PageArgs): Promise<Connection<ArchivedHand>> {
    return connectionOf(await this.archive.handsImportedBy(player.id, checkedPage(args)));
  }
}
