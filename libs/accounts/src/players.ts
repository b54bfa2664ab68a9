import type { DocumentStore } from '@gaigel/store';
import DataLoader from 'dataloader';
import { accountCollection, type Player, playerOf, unlessErased } from './account';

/** Looks players up for display. */
export class Players {
  // It only batches: a subscription lives too long to keep a name.
  private readonly loader = new DataLoader((ids: readonly string[]) => this.findMany(ids), { cache: false });

  constructor(private readonly store: DocumentStore) {}

  /** Null for an erased player too. */
  find(id: string): Promise<Player | null> {
    return this.loader.load(id);
  }

  private async findMany(ids: readonly string[]): Promise<(Player | null)[]> {
    const found = await this.store.find(accountCollection, { where: { _id: { in: [...new Set(ids)] } } });
    const byId = new Map(found.map((document) => [document._id, unlessErased(document)]));
    return ids.map((id) => {
      const account = byId.get(id);
      return account ? playerOf(account) : null;
    });
  }
}
