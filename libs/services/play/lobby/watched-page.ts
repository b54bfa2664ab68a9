import {
  type ListedTable,
  type Listing,
  type LobbyPage,
  matchesRequest,
  type PageRequest,
} from '@gaigel/lobby';

/** Changes are gathered for this long, so that a busy lobby costs each subscriber only a few messages a second. */
const GATHER_MS = 250;

/** A page of the lobby, worked out once for all who subscribe to it. */
export class WatchedPage {
  readonly listeners = new Set<() => void>();

  private page: LobbyPage | null = null;
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly listing: Listing,
    private readonly request: PageRequest,
  ) {}

  current(): LobbyPage {
    return (this.page ??= this.listing.page(this.request));
  }

  consider(changed: ListedTable[]): void {
    if (!changed.some((entry) => matchesRequest(entry, this.request))) return;
    this.page = null;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      for (const listener of this.listeners) listener();
    }, GATHER_MS).unref();
  }
}

export function isSamePage(one: LobbyPage, other: LobbyPage): boolean {
  return (
    one.hasNextPage === other.hasNextPage &&
    one.edges.length === other.edges.length &&
    one.edges.every((entry, index) => entry === other.edges[index])
  );
}
