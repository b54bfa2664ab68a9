import { type ModeratedPlayer, Players, type TextDocument, Texts } from '@gaigel/accounts';
import { type ModerationAction, ModerationLog } from '@gaigel/moderation';
import { Args, ID, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { DateTime } from '../../transport/graphql/date-time';
import { checkedPage, type Connection, connectionOf, PageArgs } from '../../transport/graphql/paging';
import { ModerationActionConnection, ModerationActionType } from './action.types';
import { ModeratedPlayerType, ModeratedTextType } from './moderated.types';
import { ModeratorQuery } from './moderators-only';

@Resolver(() => ModerationActionType)
export class ModerationLogResolver {
  constructor(
    private readonly log: ModerationLog,
    private readonly players: Players,
    private readonly texts: Texts,
  ) {}

  @ModeratorQuery(
    () => ModerationActionConnection,
    'What moderators and the operator have done, newest first.',
  )
  async moderationLog(
    @Args() page: PageArgs,
    @Args('playerId', {
      type: () => ID,
      nullable: true,
      description: 'Lists only the actions that concerned this player.',
    })
    playerId?: string | null,
  ): Promise<Connection<ModerationAction>> {
    return connectionOf(await this.log.list(checkedPage(page), playerId ?? undefined));
  }

  @ResolveField(() => DateTime, { description: 'The time of the action.' })
  at(@Parent() { at }: ModerationAction): Date {
    return new Date(at);
  }

  @ResolveField(() => String, {
    nullable: true,
    description:
      "The reason that was given. It is null if the operator gave none, and once the moderator's account is erased.",
  })
  grounds(@Parent() action: ModerationAction): Promise<string | null> {
    return this.log.reasonOf(action);
  }

  @ResolveField(() => ModeratedPlayerType, {
    nullable: true,
    description: 'The moderator who acted, or null for the operator and for an erased account.',
  })
  moderator(@Parent() { moderatorId }: ModerationAction): Promise<ModeratedPlayer | null> | null {
    return moderatorId === undefined ? null : this.players.inspect(moderatorId);
  }

  @ResolveField(() => ModeratedPlayerType, {
    nullable: true,
    description: 'The player whom the action concerned, unless their account is erased.',
  })
  player(@Parent() { playerId }: ModerationAction): Promise<ModeratedPlayer | null> | null {
    return playerId === undefined ? null : this.players.inspect(playerId);
  }

  @ResolveField(() => ModeratedTextType, {
    nullable: true,
    description: 'The removed text or the replaced name, until it is deleted.',
  })
  text(@Parent() { textRef }: ModerationAction): Promise<TextDocument | null> | null {
    return textRef === undefined ? null : this.texts.inspect(textRef);
  }
}
