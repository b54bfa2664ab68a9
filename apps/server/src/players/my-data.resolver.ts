import { Accounts, type Session, type StoredText, Texts } from '@gaigel/accounts';
import { Archive, type ArchivedHand } from '@gaigel/read-models';
import { Args, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { FinishedHandConnection } from '../archive/archive.types';
import { Caller } from '../graphql/caller';
import { checkedPage, type Connection, connectionOf, PageArgs } from '../graphql/paging';
import { MyData, TypedTextConnection } from './my-data.types';

@Resolver(() => MyData)
export class MyDataResolver {
  constructor(
    private readonly accounts: Accounts,
    private readonly storedTexts: Texts,
    private readonly archive: Archive,
  ) {}

  @Query(() => MyData, { description: "The caller's data, to take away. Page through `texts` and `hands`." })
  myData(@Caller() session: Session): Promise<MyData> {
    return this.accounts.describe(session);
  }

  @ResolveField(() => TypedTextConnection, {
    description: 'What they typed at tables and in tournaments, oldest first.',
  })
  async texts(@Parent() { player }: MyData, @Args() args: PageArgs): Promise<Connection<StoredText>> {
    return connectionOf(await this.storedTexts.writtenBy(player.id, checkedPage(args)));
  }

  @ResolveField(() => FinishedHandConnection, {
    description: 'Their finished hands, public and private, newest first.',
  })
  async hands(@Parent() { player }: MyData, @Args() args: PageArgs): Promise<Connection<ArchivedHand>> {
    return connectionOf(
      await this.archive.hands({ viewerId: player.id, playerId: player.id, ...checkedPage(args) }),
    );
  }
}
