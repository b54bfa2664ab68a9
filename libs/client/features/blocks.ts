import {
  BlockPlayerDocument,
  type BlockFragment,
  MyBlocksDocument,
  UnblockPlayerDocument,
} from '../graphql/operations.generated';
import type { Api } from '../transport/api';

export type Block = BlockFragment;

export class Blocks {
  constructor(private readonly api: Api) {}

  /** The latest first. */
  list(): Promise<Block[]> {
    return this.api.query(MyBlocksDocument, {});
  }

  async block(playerId: string): Promise<void> {
    await this.api.mutate(BlockPlayerDocument, { playerId });
  }

  async unblock(playerId: string): Promise<void> {
    await this.api.mutate(UnblockPlayerDocument, { playerId });
  }
}
