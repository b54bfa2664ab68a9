interface Page<Item> {
  nodes: Item[];
  pageInfo: { endCursor: string | null; hasNextPage: boolean };
}

export interface Extent {
  after?: string | null;
  enough?: number;
}

/** This is the largest page that the API allows. */
const PAGE_SIZE = 100;

/** Reads a list page by page, to its end or until it has `enough`, and returns all that it read as one page. */
export async function readPages<Item>(
  load: (page: { first: number; after: string | null }) => Promise<Page<Item>>,
  { after = null, enough = Infinity }: Extent = {},
): Promise<Page<Item>> {
  const nodes: Item[] = [];
  for (let cursor = after; ;) {
    const { nodes: found, pageInfo } = await load({ first: PAGE_SIZE, after: cursor });
    nodes.push(...found);
    if (!pageInfo.hasNextPage || nodes.length >= enough) return { nodes, pageInfo };
    cursor = pageInfo.endCursor;
  }
}
