import type { DocumentStore, Query } from '@gaigel/store';
import DataLoader from 'dataloader';
import { accountCollection, NAME_INDEX, type Player, playerOf, unlessErased } from './account';
import { cleanName, nameKeyOf } from './names';

const LAST_CHARACTER = '\u{10FFFF}';

/** One range of the index of names. Both databases order text by its code points. */
export function nameQuery(beginning: string, limit: number): Query {
  const key = nameKeyOf(cleanName(beginning));
  return {
    where: { 'login.nameKey': { gte: key, lte: key + LAST_CHARACTER } },
    sort: { field: 'login.nameKey', direction: 'asc' },
    index: NAME_INDEX,
    limit,
  };
}

/** Looks players up for display. */
export class Players {
  // It only batches: a subscription lives too long to keep a name.
  private readonly loader = new DataLoader((ids: readonly string[]) => this.findMany(ids), { cache: false });

  constructor(private readonly store: DocumentStore) {}

  /** Null for an erased player too. */
  find(id: string): Promise<Player | null> {
    return this.loader.load(id);
  }

  /** Only registered players, since any other can take any name. */
  async named(beginning: string, limit: number): Promise<Player[]> {
    const found = await this.store.find(accountCollection, nameQuery(beginning, limit));
    return found.flatMap((document) => unlessErased(document) ?? []).map(playerOf);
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
