import type { DocumentStore, Query } from '@gaigel/store';
import DataLoader from 'dataloader';
import { type Account, accountCollection, NAME_INDEX, type Player, playerOf, unlessErased } from './account';
import { hasHiddenLogin } from './name-reset';
import { cleanName, nameKeyOf } from './names';

const LAST_CHARACTER = '\u{10FFFF}';

/** One range of the index of names. Both databases order text by its code points. */
export function nameQuery(beginning: string, limit: number, afterKey?: string): Query {
  const key = nameKeyOf(cleanName(beginning));
  return {
    where: { 'login.nameKey': { gte: key, gt: afterKey, lte: key + LAST_CHARACTER }, status: 'active' },
    sort: { field: 'login.nameKey', direction: 'asc' },
    index: NAME_INDEX,
    limit,
  };
}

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
  // It only batches: a subscription lives too long to keep a name.
  private readonly loader = new DataLoader((ids: readonly string[]) => this.findMany(ids), { cache: false });

  constructor(private readonly store: DocumentStore) {}

  /** Null for an erased player too, and for a banned one, who is out of public sight. */
  async find(id: string): Promise<Player | null> {
    const account = await this.loader.load(id);
    return account?.status === 'active' ? playerOf(account) : null;
  }

  /** Also finds a banned player, so its answer is for moderators only. */
  async inspect(id: string): Promise<ModeratedPlayer | null> {
    const account = await this.loader.load(id);
    return account && moderated(account);
  }

  /** In the order of their ids. No index serves this rare question, so it has a time limit. */
  async banned(afterId: string | undefined, limit: number): Promise<ModeratedPlayer[]> {
    const found = await this.store.find(accountCollection, {
      where: { status: 'banned', _id: { gt: afterId } },
      sort: { field: '_id', direction: 'asc' },
      limit,
      timeoutMs: BANNED_LIST_TIMEOUT_MS,
    });
    return found.flatMap((document) => unlessErased(document) ?? []).map(moderated);
  }

  /** Only registered players, since any other can take any name. */
  async named(beginning: string, limit: number): Promise<Player[]> {
    const players: Player[] = [];
    for (let afterKey: string | undefined; ;) {
      const wanted = limit - players.length;
      const found = await this.store.find(accountCollection, nameQuery(beginning, wanted, afterKey));
      const accounts = found.flatMap((document) => unlessErased(document) ?? []);
      // A name that a moderator replaced is still the key for signing in, but must not lead to its player.
      players.push(...accounts.filter((account) => !hasHiddenLogin(account)).map(playerOf));
      if (found.length < wanted || players.length === limit) return players;
      afterKey = accounts.at(-1)!.login!.nameKey;
    }
  }

  private async findMany(ids: readonly string[]): Promise<(Account | null)[]> {
    const found = await this.store.find(accountCollection, { where: { _id: { in: [...new Set(ids)] } } });
    const byId = new Map(found.map((document) => [document._id, unlessErased(document)]));
    return ids.map((id) => byId.get(id) ?? null);
  }
}
