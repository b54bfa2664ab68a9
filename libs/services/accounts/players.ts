import type { DocumentStore } from '@gaigel/store';
import DataLoader from 'dataloader';
import { type Account, accountCollection, type Player, playerOf, unlessErased } from './account';

/** A player as moderators see them. */
export interface ModeratedPlayer extends Player {
  isBanned: boolean;
}

const BANNED_LIST_TIMEOUT_MS = 5000;

function moderated(account: Account): ModeratedPlayer {
  return { ...playerOf(account), isBanned: account.status === 'banned' };
}

/** Looks players up for display. */
export class Players {
  // The loader batches but does not cache, since a subscription lives too long to keep a name.
  private readonly loader = new DataLoader((ids: readonly string[]) => this.findMany(ids), { cache: false });

  constructor(private readonly store: DocumentStore) {}

  /** Returns null for an unknown or erased player, and for a banned one, who is hidden from the public. */
  async find(id: string): Promise<Player | null> {
    const account = await this.loader.load(id);
    return account?.status === 'active' ? playerOf(account) : null;
  }

  /** This also finds a banned player, so only moderators may see its result. */
  async inspect(id: string): Promise<ModeratedPlayer | null> {
    const account = await this.loader.load(id);
    return account && moderated(account);
  }

  /** Lists banned players in the order of their ids. No index serves this rare query, so it has a time limit. */
  async banned(afterId: string | undefined, limit: number): Promise<ModeratedPlayer[]> {
    const found = await this.store.find(accountCollection, {
      where: { status: 'banned', _id: { gt: afterId } },
      sort: { field: '_id', direction: 'asc' },
      limit,
      timeoutMs: BANNED_LIST_TIMEOUT_MS,
    });
    return found.flatMap((document) => unlessErased(document) ?? []).map(moderated);
  }

  private async findMany(ids: readonly string[]): Promise<(Account | null)[]> {
    const found = await this.store.find(accountCollection, { where: { _id: { in: [...new Set(ids)] } } });
    const byId = new Map(found.map((document) => [document._id, unlessErased(document)]));
    return ids.map((id) => byId.get(id) ?? null);
  }
}
