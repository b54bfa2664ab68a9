import { Accounts, type Session, type StoredText, Texts } from '@gaigel/accounts';
import type { ArchivedHand } from '@gaigel/read-models';
import { Args, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { checkedPage, type Connection, connectionOf, PageArgs } from '../../transport/graphql/paging';
import { Reads } from '../../transport/reading/reader';
import { FinishedHandConnection } from '../archive/archive.types';
import type { ArchiveReads } from '../archive/reads';
import { MyData, TypedTextConnection } from '../players/my-data.types';

@Resolver(() => MyData)
export class MyDataResolver {
  constructor(
    private readonly accounts: Accounts,
    private readonly storedTexts: Texts,
  ) {}

  @Query(() => MyData, {
    description:
      'All data that is stored about the caller, for download. Page through `texts` and `hands` to get all of it.',
  })
  myData(@Caller() session: Session): Promise<MyData> {
    return this.accounts.describe(session);
  }

  @ResolveField(() => TypedTextConnection, {
    description: 'The texts that the player typed at tables and in tournaments, oldest first.',
  })
  async texts(@Parent() { player }: MyData, @Args() args: PageArgs): Promise<Connection<StoredText>> {
    return connectionOf(await this.storedTexts.writtenBy(player.id, checkedPage(args)));
  }

  @ResolveField(() => FinishedHandConnection, {
    description: "The player's finished hands, public and private, newest first.",
  })
  async hands(
    @Reads() reads: ArchiveReads,
    @Parent() { player }: MyData,
    @Args() args: PageArgs,
  ): Promise<Connection<ArchivedHand>> {
    return connectionOf(
      await reads.archive.hands({ viewerId: player.id, playerId: player.id, ...checkedPage(args) }),
    );
  }
}
