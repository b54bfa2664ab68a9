import { Refusal } from '@gaigel/refusal';
import type { Collection, DocumentStore, Filter } from '@gaigel/store';

export interface PageRequest {
  first: number;
  after?: string;
}

export interface Page<Node> {
  edges: { cursor: string; node: Node }[];
  hasNextPage: boolean;
}

const SORT_KEY = /^\d{13}-\w+$/;

/** Returns a key that is unique and sorts in order of time. */
export function sortKeyOf(at: Date, id: string): string {
  return `${at.getTime()}-${id}`;
}

export async function pageOf<Document extends { _id: string; sortKey: string }>(
  store: DocumentStore,
  collection: Collection<Document>,
  where: Filter,
  direction: 'asc' | 'desc',
  { first, after }: PageRequest,
): Promise<Page<Document>> {
  if (after !== undefined && !SORT_KEY.test(after)) {
    throw new Refusal('INVALID_CURSOR', 'This is not a cursor from this list.');
  }
  const found = await store.find(collection, {
    where: { ...where, sortKey: direction === 'asc' ? { gt: after } : { lt: after } },
    sort: { field: 'sortKey', direction },
    limit: first + 1,
  });
  return {
    edges: found.slice(0, first).map((node) => ({ cursor: node.sortKey, node })),
    hasNextPage: found.length > first,
  };
}
