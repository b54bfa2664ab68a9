import { type ModeratedPlayer, Players, type TextDocument } from '@gaigel/accounts';
import { Refusal } from '@gaigel/refusal';
import { Args, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { checkedPage, type Connection, connectionOf, PageArgs } from '../../transport/graphql/paging';
import { ModeratedPlayerConnection, ModeratedPlayerType, ModeratedTextType } from './moderated.types';
import { ModeratorQuery } from './moderators-only';

@Resolver(() => ModeratedTextType)
export class ModeratedResolver {
  constructor(private readonly players: Players) {}

  @ModeratorQuery(() => ModeratedPlayerConnection, 'The banned players, in the order of their ids.')
  async bannedPlayers(@Args() args: PageArgs): Promise<Connection<ModeratedPlayer>> {
    const { first, after } = checkedPage(args);
    if (after !== undefined && !/^\w+$/.test(after)) {
      throw new Refusal('INVALID_CURSOR', 'This is not a cursor from this list.');
    }
    const found = await this.players.banned(after, first + 1);
    const edges = found.slice(0, first).map((node) => ({ cursor: node.id, node }));
    return connectionOf({ edges, hasNextPage: found.length > first });
  }

  @ResolveField(() => DateTime, { description: 'The time at which the text was stored.' })
  at(@Parent() { at }: TextDocument): Date {
    return new Date(at);
  }

  @ResolveField(() => Boolean, { description: 'Whether a moderator has removed the text.' })
  isRemoved(@Parent() { isRemoved }: TextDocument): boolean {
    return isRemoved ?? false;
  }

  @ResolveField(() => ModeratedPlayerType, {
    nullable: true,
    description: 'The player who typed the text, or null for an erased account.',
  })
  author(@Parent() { authorId }: TextDocument): Promise<ModeratedPlayer | null> {
    return this.players.inspect(authorId);
  }
}
