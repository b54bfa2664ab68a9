import { MAX_TEXT_LENGTH, type Player, Players, type Session, Texts } from '@gaigel/accounts';
import type { ChatLine } from '@gaigel/table';
import { Args, ID, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { Cost, COSTS } from '../../transport/graphql/field-limits';
import { perCaller, Rate } from '../../transport/limits/mutation-rates';
import { PlayerType } from '../players/player.types';
import { TypedTexts } from '../players/typed-texts';
import { ChatPosted } from './events/table-events';
import { CommandArgs, TableService } from './table.service';
import { type Accepted, TableResult } from './table.types';

@Resolver(() => ChatPosted)
export class ChatResolver {
  constructor(
    private readonly service: TableService,
    private readonly typedTexts: TypedTexts,
    private readonly texts: Texts,
    private readonly players: Players,
  ) {}

  @Mutation(() => TableResult, {
    description: "Write to the table's players. Onlookers neither read nor write.",
  })
  @Rate(perCaller('chat', 'chat lines'))
  chat(
    @Caller() actor: Session,
    @Args() args: CommandArgs,
    @Args('text', { description: `One line of up to ${MAX_TEXT_LENGTH.chatLine} characters.` }) text: string,
  ): Promise<Accepted> {
    return this.typedTexts.withRef({ actor, key: args.key ?? null }, 'chatLine', text, (textRef) =>
      this.service.submit(actor, args, { type: 'chat', textRef }),
    );
  }

  @Mutation(() => TableResult, {
    description: "Stop or resume receiving a player's chat lines at this table. The player is not told.",
  })
  mute(
    @Caller() actor: Session,
    @Args() args: CommandArgs,
    @Args('playerId', { type: () => ID, description: 'The id of another player at the table.' })
    playerId: string,
    @Args('muted', { defaultValue: true, description: 'Pass false to unmute the player.' }) muted: boolean,
  ): Promise<Accepted> {
    return this.service.submit(actor, args, { type: 'mute', playerId, muted });
  }

  @ResolveField(() => String, {
    nullable: true,
    description:
      'The chat line. Show it as text, never as markup. It is null once it is deleted or removed, and while its author is banned.',
  })
  @Cost(COSTS.batchedLookUp)
  text(@Parent() { textRef }: ChatLine): Promise<string | null> {
    return this.texts.find(textRef);
  }

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'The player who wrote the line, or null for an erased or banned account.',
  })
  author(@Parent() { playerId }: ChatLine): Promise<Player | null> {
    return this.players.find(playerId);
  }
}
