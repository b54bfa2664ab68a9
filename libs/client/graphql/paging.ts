import type { PageInfoFragment } from './operations.generated';

export interface Paging {
  first?: number;
  after?: string | null;
}

/** Yields the nodes of every page. The next page is fetched only once the previous one is used up. */
export async function* allPages<Node>(
  pageAfter: (cursor: string | null) => Promise<{ nodes: Node[]; pageInfo: PageInfoFragment }>,
  start: string | null = null,
): AsyncGenerator<Node> {
  for (let after = start; ;) {
    const { nodes, pageInfo } = await pageAfter(after);
    yield* nodes;
    if (!pageInfo.hasNextPage) return;
    after = pageInfo.endCursor;
  }
}
