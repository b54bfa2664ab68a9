import { searchesFor } from '@gaigel/players';
import { Refusal } from '@gaigel/refusal';
import { type DocumentStore, type Query, QueryTooSlowError } from '@gaigel/store';
import {
  type Account,
  accountCollection,
  NAME_INDEX,
  type Player,
  playerOf,
  SEARCH_INDEX,
  unlessErased,
} from './account';
import { hasHiddenLogin } from './name-reset';
import { cleanName, nameKeyOf } from './names';

const LAST_CHARACTER = '\u{10FFFF}';
const ACCOUNTS_PER_READ = 101;
const TIMEOUT_MS = 2000;

/** One pass reads one range of an index, in the order of the names. Both databases order text by its code points. */
interface Pass {
  query(afterKey?: string): Query;
  matches(account: Account): boolean;
}

/** Names that begin with the text come first. A name that several passes match belongs to the first of them. */
export function passesFor(typed: string): Pass[] {
  const name = cleanName(typed);
  const start = nameKeyOf(name);
  const sort = { field: 'login.nameKey', direction: 'asc' } as const;
  const byBeginning: Pass = {
    query: (afterKey) => ({
      where: { 'login.nameKey': { gte: start, gt: afterKey, lte: start + LAST_CHARACTER }, status: 'active' },
      index: NAME_INDEX,
      sort,
    }),
    matches: ({ login }) => login!.nameKey.startsWith(start),
  };
  const byWords = searchesFor(name).map((search): Pass => ({
    query: (afterKey) => ({
      where: {
        'login.searchKeys': { contains: search.key },
        'login.nameKey': { gt: afterKey },
        status: 'active',
      },
      index: SEARCH_INDEX,
      sort,
    }),
    matches: (account) => search.matches(account.name),
  }));
  return [byBeginning, ...byWords];
}

interface Place {
  pass: number;
  nameKey?: string;
}

function toCursor(pass: number, nameKey: string): string {
  return Buffer.from(`${pass} ${nameKey}`).toString('base64url');
}

function fromCursor(cursor: string): Place {
  const [, pass, nameKey] = /^(\d) (\P{Cc}+)$/u.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
  if (nameKey === undefined || toCursor(Number(pass), nameKey) !== cursor)
    throw new Refusal('INVALID_CURSOR', 'This is not a cursor from this list.');
  return { pass: Number(pass), nameKey };
}

interface PlayerPage {
  edges: { cursor: string; node: Player }[];
  hasNextPage: boolean;
}

/** Finds only registered players, since a guest can take any name. Banned players are left out. */
export class PlayerSearch {
  constructor(private readonly store: DocumentStore) {}

  async page(typed: string, { first, after }: { first: number; after?: string }): Promise<PlayerPage> {
    const edges: PlayerPage['edges'] = [];
    for await (const edge of this.matchesFrom(
      passesFor(typed),
      after === undefined ? { pass: 0 } : fromCursor(after),
    )) {
      if (edges.length === first) return { edges, hasNextPage: true };
      edges.push(edge);
    }
    return { edges, hasNextPage: false };
  }

  private async *matchesFrom(passes: Pass[], from: Place): AsyncGenerator<PlayerPage['edges'][number]> {
    const deadline = performance.now() + TIMEOUT_MS;
    for (const [index, pass] of passes.entries()) {
      if (index < from.pass) continue;
      for await (const account of this.scan(pass, index === from.pass ? from.nameKey : undefined, deadline)) {
        // A name that a moderator replaced is still the key for signing in, but must not lead to its player.
        if (hasHiddenLogin(account) || passes.find((each) => each.matches(account)) !== pass) continue;
        yield { cursor: toCursor(index, account.login!.nameKey), node: playerOf(account) };
      }
    }
  }

  private async *scan(pass: Pass, startKey: string | undefined, deadline: number): AsyncGenerator<Account> {
    for (let afterKey = startKey; ;) {
      if (performance.now() > deadline) throw new QueryTooSlowError(TIMEOUT_MS);
      const found = await this.store.find(accountCollection, {
        ...pass.query(afterKey),
        limit: ACCOUNTS_PER_READ,
      });
      const accounts = found.flatMap((document) => unlessErased(document) ?? []);
      yield* accounts;
      if (found.length < ACCOUNTS_PER_READ) return;
      afterKey = accounts.at(-1)!.login!.nameKey;
    }
  }
}
