import {
  Listing,
  type LobbyPage,
  type PageRequest,
  pageRequestRefusal,
  type TableSummary,
} from '@gaigel/lobby';
import { Feed, type LiveNode } from '@gaigel/streams';
import { catchUpIfPossible } from '../catch-up';
import type { TableDirectory } from '../tables/table-directory';
import { isSamePage, WatchedPage } from './watched-page';

export interface LobbyUpdate {
  ids: string[];
  changed: TableSummary[];
  hasNextPage: boolean;
  endCursor: string | null;
}

/** The live list of public tables. Every method may reject with a `Refusal`. */
export class PublicTables {
  private readonly listing = new Listing();
  private readonly watched = new Map<string, WatchedPage>();

  constructor(
    private readonly node: LiveNode,
    directory: TableDirectory,
  ) {
    for (const table of directory.all()) this.listing.update(table.id, table);
    directory.onAnyChange((tableId, table) => {
      const changed = this.listing.update(tableId, table);
      if (changed.length > 0) for (const page of this.watched.values()) page.consider(changed);
    });
  }

  get watchedPageCount(): number {
    return this.watched.size;
  }

  async page(request: PageRequest): Promise<LobbyPage> {
    await this.prepareFor(request);
    return this.listing.page(request);
  }

  /** Each update holds what differs from the one before, however many changes a slow reader has missed. */
  async follow(request: PageRequest): Promise<Feed<LobbyUpdate>> {
    await this.prepareFor(request);
    const { phase, players, preset, hasFreeSeat } = request.filter;
    const key = JSON.stringify([phase, players, preset, hasFreeSeat, request.first, request.after]);
    const watched = this.watched.get(key) ?? new WatchedPage(this.listing, request);
    this.watched.set(key, watched);

    let sent: LobbyPage | null = null;
    let isDue = true;
    return new Feed<LobbyUpdate>({
      listen: (wake) => {
        const listener = (): void => {
          isDue = true;
          wake();
        };
        watched.listeners.add(listener);
        return () => {
          watched.listeners.delete(listener);
          if (watched.listeners.size === 0) this.watched.delete(key);
        };
      },
      take: () => {
        if (!isDue) return 'nothing';
        isDue = false;
        const page = watched.current();
        if (sent && isSamePage(page, sent)) return 'nothing';
        const update = updateOf(page, sent);
        sent = page;
        return update;
      },
    });
  }

  private async prepareFor(request: PageRequest): Promise<void> {
    const refusal = pageRequestRefusal(request);
    if (refusal) throw refusal;
    await catchUpIfPossible(this.node);
  }
}

function updateOf({ edges, hasNextPage }: LobbyPage, sent: LobbyPage | null): LobbyUpdate {
  const known = new Set(sent?.edges);
  return {
    ids: edges.map(({ node }) => node.id),
    changed: edges.filter((entry) => !known.has(entry)).map(({ node }) => node),
    hasNextPage,
    endCursor: edges.at(-1)?.cursor ?? null,
  };
}
