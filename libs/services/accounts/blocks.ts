import type { BlockLookup } from '@gaigel/play';
import { revoked } from '@gaigel/players';
import { invalidInput, Refusal } from '@gaigel/refusal';
import type { Change, Collection, DocumentStore, Index } from '@gaigel/store';
import { accountCollection, unlessErased } from './account';

export const MAX_BLOCKS = 200;

export interface Block {
  playerId: string;
  since: Date;
}

interface BlockDocument {
  _id: string;
  blockerId: string;
  blockedId: string;
  /** The slot is unique among a player's blocks, so that requests at several nodes cannot exceed the limit together. */
  slot: number;
  at: string;
}

const PAIR_INDEX: Index = { fields: ['blockedId', 'blockerId'] };

/** Blocks are kept only in the store, because the log can never be erased. */
export const blockCollection: Collection<BlockDocument> = {
  name: 'blocks',
  scope: 'private',
  indexes: [{ fields: ['blockerId', 'slot'], unique: true }, PAIR_INDEX],
};

/** Returns the changes that remove the player's own blocks, and those of others against them. */
export function removeBlocksOf(playerId: string): Change[] {
  return [
    { kind: 'remove', collection: blockCollection, where: { blockerId: playerId } },
    { kind: 'remove', collection: blockCollection, where: { blockedId: playerId } },
  ];
}

/** Stores who has blocked whom. */
export class Blocks implements BlockLookup {
  constructor(private readonly store: DocumentStore) {}

  /** Lists the player's blocks, newest first. */
  async madeBy(blockerId: string): Promise<Block[]> {
    return (await this.documentsOf(blockerId))
      .map(({ blockedId, at }) => ({ playerId: blockedId, since: new Date(at) }))
      .sort((a, b) => b.since.getTime() - a.since.getTime());
  }

  async between(blockerIds: string[], blockedIds: string[]): Promise<[string, string][]> {
    const found = await this.store.find(blockCollection, {
      where: { blockedId: { in: blockedIds }, blockerId: { in: blockerIds } },
      index: PAIR_INDEX,
    });
    return found.map(({ blockerId, blockedId }) => [blockerId, blockedId]);
  }

  /** This is safe to repeat. */
  async add(blockerId: string, blockedId: string): Promise<void> {
    if (blockerId === blockedId)
      throw invalidInput('playerId', 'You cannot block yourself.', 'ABOUT_YOURSELF');
    await this.requireAccounts(blockerId, blockedId);
    await this.insert(blockerId, blockedId);
    // The accounts are checked again after the write, so that an erasure either finds this block or is seen
    // here.
    await this.requireAccounts(blockerId, blockedId).catch(async (error: unknown) => {
      if (error instanceof Refusal) await this.remove(blockerId, blockedId);
      throw error;
    });
  }

  /** This is safe to repeat. */
  async remove(blockerId: string, blockedId: string): Promise<void> {
    await this.store.commit([
      { kind: 'remove', collection: blockCollection, where: { blockerId, blockedId } },
    ]);
  }

  private async insert(blockerId: string, blockedId: string): Promise<void> {
    // A conflict means that another block was added, so the loop ends at the latest when the limit is
    // reached.
    for (;;) {
      const held = await this.documentsOf(blockerId);
      if (held.some((block) => block.blockedId === blockedId)) return;
      const taken = new Set(held.map(({ slot }) => slot));
      const free = [...Array(MAX_BLOCKS).keys()].filter((slot) => !taken.has(slot));
      if (free.length === 0)
        throw new Refusal(
          'LIMIT_EXCEEDED',
          `You can block at most ${MAX_BLOCKS} players. Unblock one first.`,
          { reason: 'TOO_MANY_BLOCKS' },
        );
      const document: BlockDocument = {
        _id: `${blockerId}/${blockedId}`,
        blockerId,
        blockedId,
        // A random slot keeps simultaneous requests from all competing for the same one.
        slot: free[Math.floor(Math.random() * free.length)]!,
        at: new Date().toISOString(),
      };
      if (
        (await this.store.commit([{ kind: 'insert', collection: blockCollection, document }])) === 'applied'
      )
        return;
    }
  }

  private documentsOf(blockerId: string): Promise<BlockDocument[]> {
    return this.store.find(blockCollection, { where: { blockerId } });
  }

  private async requireAccounts(blockerId: string, blockedId: string): Promise<void> {
    const found = await this.store.find(accountCollection, {
      where: { _id: { in: [blockerId, blockedId] } },
    });
    const exists = (id: string): boolean => unlessErased(found.find(({ _id }) => _id === id)) !== null;
    if (!exists(blockerId)) throw revoked();
    if (!exists(blockedId)) throw new Refusal('NOT_FOUND', 'There is no such player.');
  }
}
