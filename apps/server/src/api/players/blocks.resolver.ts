import { type Block, Blocks, MAX_BLOCKS, type Player, Players, type Session } from '@gaigel/accounts';
import { Args, ID, Mutation, ObjectType, Parent, Query, ResolveField, Resolver } from '@nestjs/graphql';
import { Caller } from '../../transport/graphql/caller';
import { DateTime } from '../../transport/graphql/date-time';
import { resultOf } from '../../transport/graphql/failures';
import { ListLength } from '../../transport/graphql/field-limits';
import { NonNullField } from '../../transport/graphql/fields';
import { MyData } from './my-data.types';
import { PlayerType } from './player.types';

@ObjectType('Block', { description: 'A player whom the caller has blocked.' })
class BlockType {
  @NonNullField(() => ID, 'The id of the blocked player.')
  playerId!: string;

  @NonNullField(() => DateTime, 'The time at which the block was made.')
  since!: Date;
}

@ObjectType({ description: 'A block was made or lifted.' })
class BlockChanged {
  @NonNullField(() => ID, 'The id of the other player.')
  playerId!: string;

  @NonNullField(() => Boolean, 'Whether the caller now blocks that player.')
  blocked!: boolean;
}

const BlockResult = resultOf('BlockResult', BlockChanged);
const PLAYER_ID_ARG = { type: () => ID, description: 'The id of the other player.' };

@Resolver(() => BlockType)
export class BlocksResolver {
  constructor(
    private readonly blocks: Blocks,
    private readonly players: Players,
  ) {}

  @Mutation(() => BlockResult, {
    description:
      'Keep a player out of your quick play and away from your tables, and hide their chat. They are not told. ' +
      `Safe to repeat. Past ${MAX_BLOCKS} blocks it gives \`LIMIT_EXCEEDED\`.`,
  })
  async blockPlayer(
    @Caller() caller: Session,
    @Args('playerId', PLAYER_ID_ARG) playerId: string,
  ): Promise<BlockChanged> {
    await this.blocks.add(caller.playerId, playerId);
    return { playerId, blocked: true };
  }

  @Mutation(() => BlockResult, { description: 'Lift a block. Safe to repeat.' })
  async unblockPlayer(
    @Caller() caller: Session,
    @Args('playerId', PLAYER_ID_ARG) playerId: string,
  ): Promise<BlockChanged> {
    await this.blocks.remove(caller.playerId, playerId);
    return { playerId, blocked: false };
  }

  @Query(() => [BlockType], { description: 'The players whom the caller has blocked, the latest first.' })
  @ListLength(200)
  myBlocks(@Caller() { playerId }: Session): Promise<Block[]> {
    return this.blocks.madeBy(playerId);
  }

  @ResolveField(() => PlayerType, {
    nullable: true,
    description: 'The blocked player, or null if their account cannot be shown.',
  })
  player(@Parent() { playerId }: Block): Promise<Player | null> {
    return this.players.find(playerId);
  }
}

@Resolver(() => MyData)
export class MyBlocksResolver {
  constructor(private readonly storedBlocks: Blocks) {}

  @ResolveField(() => [BlockType], {
    description: 'The players whom this player has blocked, the latest first.',
  })
  @ListLength(200)
  blocks(@Parent() { player }: MyData): Promise<Block[]> {
    return this.storedBlocks.madeBy(player.id);
  }
}
